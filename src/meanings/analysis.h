#pragma once

#include "meanings/meanings.h"
#include "words/word_list.h"

namespace cwh {

/// The terms of a text's words, with noTerm for an unknown one.
std::vector<TermId> termsIn(std::string_view text, const Meanings& meanings);

/// GOWILD for WENTWILD; may be noTerm.
TermId uninflectedPhrase(std::string_view letters, TermId firstWord, const Meanings& meanings);

Analysis analyse(const WordList& list, WordId word, const Meanings& meanings);
/// Tells whether two lists have the same words of this length, in the same order.
std::uint64_t fingerprintOf(const WordList& list, int length);

/// The analyses of a list's words of one length: the compiled ones if they are the shipped words, and else
/// made as they are asked for. The list and the meanings must outlive it.
class Analyses {
public:
    Analyses(const WordList& list, int length, const Meanings& meanings);

    Analysis operator[](int index) const {
        return compiled_.empty() ? analyse(list_, wordId(length_, index), meanings_) : compiled_[index];
    }

    /// Only Analysis::whole, or nearly, and so much quicker where it has to be looked up.
    TermId termOf(int index) const {
        return compiled_.empty() ? meanings_.find(list_.gridForm(wordId(length_, index)))
                                 : compiled_[index].whole;
    }

private:
    const WordList& list_;
    int length_;
    const Meanings& meanings_;
    PackedArray<Analysis> compiled_;
};

} // namespace cwh
