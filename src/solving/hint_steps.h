#pragma once

#include "solving/hints.h"

// What both front ends do around a hint.
namespace cwh {

/// The step that tells a little more of an entry than the last one about it did.
HintStep stepAfter(const Grid& grid, const Slot& slot, std::optional<HintStep> last);

/// Writes the hint's letters as guesses: marked as revealed if they are certain, and else in pencil.
void takeHint(Grid& grid, const Hint& hint);

} // namespace cwh
