#pragma once

#include "cryptic/definition.h"

namespace cwh::cryptic {

/// How likely a listed word is as an answer, before the clue's meaning and wordplay are read. Its arguments
/// must outlive it.
class AnswerPrior {
public:
    AnswerPrior(const ClueText& text, std::vector<int> enumeration, const WordList& list,
                const Meanings& meanings);

    float score(WordId id, const Analysis& word) const;
    void tally(WordId id, const Analysis& word, Tally<Merit>& merits) const;

private:
    template <typename Count>
    void countMerits(WordId id, const Analysis& word, Count count) const;
    bool splitsAsEnumerated(WordId id) const;

    std::vector<int> enumeration_;
    const WordList& list_;
    const Meanings& meanings_;
    /// Of the clue's words.
    std::vector<TermId> stems_;
};

} // namespace cwh::cryptic
