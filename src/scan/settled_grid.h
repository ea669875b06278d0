#pragma once

#include "scan/found_clues.h"

namespace cwh {

struct SettledGrid {
    Grid grid;
    std::set<Position> doubtful;
};

/// The grid as it looks, with the user's choices.
Grid gridAsSeen(const SeenGrid& seen, const ChosenCells& chosen);

/// Lets the numbers and lengths of the clues, and the symmetry, overrule the cells that were hard to see.
SettledGrid settleGrid(const SeenGrid& seen, const ChosenCells& chosen, std::span<const FoundClue> clues);

} // namespace cwh
