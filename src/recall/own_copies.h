#pragma once

#include "board/puzzle.h"
#include "recall/past_clues.h"

namespace cwh {

/// The clues without any copy of this puzzle. A copy is known by its clues and answers alone, so its file's
/// name and format do not matter, and it is found inside a collection too.
PastClues withoutCopiesOf(const Puzzle& puzzle, const PastClues& clues);

} // namespace cwh
