#pragma once

#include "words/length_index.h"

#include <map>
#include <utility>

namespace cwh {

/// Sets of words that follow from a LengthIndex, each worked out once. They may have bits past the last word.
class LetterRows {
public:
    explicit LetterRows(const LengthIndex& index) : index_(index) {}

    const LengthIndex& index() const { return index_; }
    /// The words with one of `symbols` at `position`.
    WordBitsView withOneOf(int position, SymbolSet symbols);
    /// The words with one letter at both positions.
    WordBitsView withSameLetter(int position, int otherPosition);

private:
    const LengthIndex& index_;
    std::map<std::pair<int, SymbolSet>, WordBits> classes_;
    std::vector<WordBits> pairs_;
};

} // namespace cwh
