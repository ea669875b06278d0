#pragma once

#include "words/anagram_search.h"
#include "words/sequence_plan.h"
#include "words/word_list.h"

#include <cstdint>
#include <optional>
#include <vector>

namespace cwh {

/// Whether a spelling's spaces and hyphens cut it into words of these lengths, which add up to its own.
bool hasWordLengths(std::string_view display, std::span<const int> lengths);

/// A pattern made ready for one list. Both must outlive it.
class Query {
public:
    Query(const WordList& list, const Pattern& pattern);

    /// The lengths at which there may be matches.
    std::vector<int> lengths() const;
    /// Keeps those of `words` that match.
    void keepMatches(WordBitsRef words, const LengthIndex& index);

private:
    void keepPhrases(WordBitsRef words, const LengthIndex& index) const;

    const WordList& list_;
    const Pattern& pattern_;
    SequencePlan sequences_;
    std::vector<Rack> racks_;
    /// What the trie found for a small `*/letters`, which then is not among `racks_`.
    std::optional<std::vector<WordId>> spellable_;
    std::int64_t budget_;
};

} // namespace cwh
