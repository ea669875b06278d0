#pragma once

#include "board/editing.h"

// The blocks that a setter's words force, before any are chosen.
namespace cwh {

/// Runs of three letters or more that read as words. Letters that only line up across stacked words do not.
std::vector<Slot> typedWords(const Grid& grid);

/// Adds the blocks that end each word, and those that the symmetry asks for. Absent if a block would fall on
/// a letter, or a partner on a marked cell.
std::optional<Grid> framed(Grid grid, const std::vector<Slot>& words, Symmetry symmetry);

/// Blocks the empty cells in runs too short for an entry, which a fully checked grid cannot have.
Grid withoutShortRuns(Grid grid, Symmetry symmetry);

} // namespace cwh
