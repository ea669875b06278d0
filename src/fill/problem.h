#pragma once

#include "fill/vocabulary.h"

#include <climits>

namespace cwh {

/// A fill as a constraint problem: each entry must spell a word over its squares. A square is one letter,
/// so a rebus cell is several.
struct Problem {
    static constexpr int none = -1;

    struct Square {
        SymbolSet letters = 0;
        Position cell;
    };
    struct Entry {
        Slot slot;
        std::vector<int> squares;
        int minScore = INT_MIN;

        int length() const { return static_cast<int>(squares.size()); }
    };

    std::vector<Square> squares;
    std::vector<Entry> entries;
    /// Words already in the grid outside these entries, which cannot be used again.
    std::vector<WordId> taken;

    int entryCount() const { return static_cast<int>(entries.size()); }
    std::vector<int> lengths() const;
};

/// The index of each entry's word among the words of its length.
using Solution = std::vector<int>;

/// Covers the grid's incomplete slots, or only those with an empty cell in the region. A letter outside the
/// list's common ones gives a square with an empty letter set.
Problem problemOf(const Grid& grid, const WordList& list, const std::vector<Position>& region = {});

/// The same problem with only some of its entries, in the order given.
Problem withEntries(const Problem& problem, const std::vector<int>& entries);

/// The letter of each square that some entry covers.
std::vector<Symbol> lettersOf(const Problem& problem, const Solution& solution, const WordList& list);

/// The grid with the solution written in its empty cells; only in those of `region`, unless that is empty.
Filled filledFrom(const Solution& solution, const Problem& problem, const Grid& grid, const WordList& list,
                  const std::vector<Position>& region = {});

} // namespace cwh
