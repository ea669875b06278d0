#pragma once

#include "scan/clue_lines.h"
#include "scan/scanned_puzzle.h"

namespace cwh {

struct FoundClue {
    /// As it was read, before the grid put its number or its enumeration right. It may have no numbers.
    ListedClue read;
    /// Empty if the grid has no entry for it.
    std::optional<Slot> entry;
    Snippet snippet;
    bool isOcr = false;
    bool isDoubtful = false;
};

/// Picks out the columns that hold this grid's clues, and ties each clue to its entry.
std::vector<FoundClue> findClues(std::span<const ClueColumn> columns, const SlotMap& map);

} // namespace cwh
