#pragma once

#include "solving/hints.h"

#include <map>

namespace cwh {

/// Remembers how far the hints about each entry have gone, so that the next can tell a little more.
class HintLadder {
public:
    /// The step after the last one about this entry.
    HintStep stepFor(const Grid& grid, const Slot& slot) const;
    /// The same for the entry that the solver is at, but NextEntry if there is none or it is finished.
    HintStep stepAt(const Grid& grid, const std::optional<Slot>& current) const;
    void record(HintStep step, const Hint& hint);

private:
    std::map<SlotKey, HintStep> lastSteps_;
};

} // namespace cwh
