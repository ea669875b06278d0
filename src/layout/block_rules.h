#pragma once

#include "base/random.h"
#include "board/editing.h"
#include "layout/motif_tally.h"

namespace cwh {

/// American: every cell is in two entries. British: a lattice, in which about every other letter is checked.
enum class GridStyle : std::uint8_t { American, British };

/// The constraints on a grid's blocks.
struct BlockRules {
    /// Where the search begins. Its cells that hold a letter or a mark stay open.
    Grid start;
    Symmetry symmetry = Symmetry::HalfTurn;
    /// Whether the blocks of `start` are fixed. Those that end a complete entry always are.
    bool keepsBlocks = true;
    /// Hard constraints: a grid that breaks one is not in this style.
    std::vector<MotifRule> laws;
    /// The penalty for laws that the setter's own blocks already break.
    float pardon = 0;
    /// Soft constraints, which rank the valid grids.
    std::vector<MotifRule> tastes;
    int mostEntries = 0;
    int mostBlocks = 0;
};

/// Fits the limits that editors set: 78 at 15×15 and 140 at 21×21, or 72 and 128 with no theme.
int americanEntryLimit(const Grid& grid, bool themeless = false);
/// 20 at 8×8, and 42 at 15×15.
int americanBlockLimit(const Grid& grid);

/// The rules below randomise the choices that editors leave open, such as the number of long entries.
BlockRules americanRules(Grid start, int mostEntries, Random& random);
/// American, but a cell may be unchecked, at a price. For words that leave no fully checked grid.
BlockRules openWeaveRules(Grid start, Random& random);
BlockRules britishRules(Grid start, std::optional<int> mostEntries, Random& random);
/// The British rules for an empty grid, which starts as a lattice.
BlockRules latticeRules(int width, int height, std::optional<int> mostEntries, Random& random);

/// Pictures of entries, by their number of cells.
std::string entryOfAtLeast(int length);
std::string entryOfExactly(int length);

} // namespace cwh
