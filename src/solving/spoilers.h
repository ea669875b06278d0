#pragma once

#include "board/puzzle.h"

namespace cwh {

/// Whether the puzzle came with answers, locked or not, that its solver would rather not be shown unasked.
/// The sample has none to spoil, since it is there to show the program at work.
bool canBeSpoiled(const Puzzle& puzzle);

} // namespace cwh
