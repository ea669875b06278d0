#pragma once

#include "words/length_index.h"

#include <array>

// The inner loops of a fill. A set of candidate words is a bitset while it is large, and a sorted list of
// indexes once it is small enough that visiting each word is cheaper than scanning the bitset.
namespace cwh {

using WordIndexes = std::span<const std::uint32_t>;
using LetterWeights = std::array<float, Alphabet::maxCommon>;

template <typename Visit>
void forEachSymbol(SymbolSet symbols, Visit visit) {
    for (; symbols != 0; symbols &= symbols - 1)
        visit(static_cast<Symbol>(std::countr_zero(symbols)));
}

/// Keeps the words that have one of `kept` at a position, given that each has one of `kept | lost`.
void keepLetters(WordBitsRef words, const LengthIndex& index, int position, SymbolSet kept, SymbolSet lost);
/// Which of `letters` some word has at a position.
SymbolSet lettersAt(WordBitsView words, const LengthIndex& index, int position, SymbolSet letters);
/// Adds each word's weight to its letter at a position; 64 neighbouring words share a weight.
void weighLetters(WordBitsView words, const LengthIndex& index, int position, SymbolSet letters,
                  const float* laneWeights, LetterWeights& sums);

/// Copies the words that have one of `kept` at a position, and counts them. `out` may be `words`.
int keepLetters(WordIndexes words, const LengthIndex& index, int position, SymbolSet kept,
                std::uint32_t* out);
/// The letters that the words have at each position. `out` has room for the length rounded up to eight.
void lettersOf(WordIndexes words, const LengthIndex& index, SymbolSet* out);

} // namespace cwh
