#pragma once

#include "solving/knowledge.h"

#include <optional>

namespace cwh {

/// Puts a clue for a base word into the form of its inflection: "ski lift" gives "ski lifts", and "make
/// larger" gives "made larger". Only forms that the definitions confirm are used, and a phrase whose grammar
/// is in doubt gives nothing. The knowledge must outlive it.
class PhraseInflector {
public:
    /// `answer` is the grid form of the inflected word.
    PhraseInflector(Inflection inflection, std::string_view answer, const Knowledge& knowledge);

    /// For a phrase that is known to be of the right part of speech.
    std::optional<std::string> inflect(std::string_view phrase) const;
    /// For one that may not be, such as a cue.
    std::optional<std::string> inflectIfFitting(std::string_view phrase) const;

private:
    using Words = std::vector<std::string>;

    std::optional<std::string> inflectWord(const std::string& word) const;
    bool inflectNoun(Words& words) const;
    bool inflectVerb(Words& words) const;
    bool inflectAdjective(Words& words) const;
    bool isMostly(const std::string& word, PartOfSpeech part) const;

    Inflection inflection_;
    /// It ends in -ed, so that it is both a past tense and a participle.
    bool isRegularPast_;
    const Knowledge& knowledge_;
};

} // namespace cwh
