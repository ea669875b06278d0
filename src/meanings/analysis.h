#pragma once

#include "meanings/meanings.h"
#include "words/word_list.h"

namespace cwh {

/// The terms of a text's words, with noTerm for an unknown one.
std::vector<TermId> termsIn(std::string_view text, const Meanings& meanings);

/// The phrase with its first word uninflected: GOWILD for WENTWILD. May be noTerm.
TermId uninflectedPhrase(std::string_view letters, TermId firstWord, const Meanings& meanings);

Analysis analyse(const WordList& list, WordId word, const Meanings& meanings);
/// A checksum of the list's first `count` words of this length, in order, for comparing two lists.
std::uint64_t fingerprintOf(const WordList& list, int length, std::size_t count = SIZE_MAX);

/// The analyses of a list's words of one length: precompiled for the shipped words, if the list starts with
/// them, and otherwise computed on demand. The list and the meanings must outlive it.
class Analyses {
public:
    Analyses(const WordList& list, int length, const Meanings& meanings);

    Analysis operator[](int index) const {
        return index >= std::ssize(compiled_) ? analyse(list_, wordId(length_, index), meanings_)
                                              : compiled_[index];
    }

    /// Approximates Analysis::whole, and is much faster than a full analysis on demand.
    TermId termOf(int index) const {
        return index >= std::ssize(compiled_) ? meanings_.find(list_.gridForm(wordId(length_, index)))
                                              : compiled_[index].whole;
    }

private:
    const WordList& list_;
    int length_;
    const Meanings& meanings_;
    PackedArray<Analysis> compiled_;
};

} // namespace cwh
