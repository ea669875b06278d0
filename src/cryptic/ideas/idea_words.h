#pragma once

#include "meanings/meanings.h"
#include "words/word_list.h"

#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace cwh {

/// The words from which a setter might build one answer. It refers to its arguments. Letters are in grid
/// form.
class IdeaWords {
public:
    IdeaWords(const WordList& list, const Meanings& meanings, WordFilter filter, std::string_view spelling);

    const WordList& list() const { return list_; }
    const Meanings& meanings() const { return meanings_; }
    /// It admits only well-known entries.
    const WordFilter& filter() const { return filter_; }
    const std::string& answer() const { return answer_; }
    /// Whether one of the answer's own words starts or ends after this many letters.
    bool breaksAt(std::size_t place) const;

    /// How a well-known word or phrase is written. Abbreviations do not count.
    std::optional<std::string_view> spellingOf(std::string_view letters) const;
    /// log10 of its uses per billion words, or 0.
    float zipf(std::string_view letters) const { return meanings_.term(meanings_.find(letters)).zipf(); }
    /// From 0 for an everyday word to 1 for a rare one.
    float rarity(std::string_view letters) const;
    /// Whether the text has a word of the answer, or a form of one, or its root, as BAKE is of BAKER.
    bool restatesAnswer(std::string_view spelling) const;
    bool shareStem(std::string_view first, std::string_view second) const;

private:
    const WordList& list_;
    const Meanings& meanings_;
    WordFilter filter_;
    std::string answer_;
    std::vector<std::string> ownWords_;
};

/// The grid forms of a spelling's words.
std::vector<std::string> wordsOfSpelling(std::string_view spelling);

} // namespace cwh
