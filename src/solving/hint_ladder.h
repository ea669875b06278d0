#pragma once

#include "solving/hints.h"

#include <map>

namespace cwh {

/// Remembers the last hint step for each entry, so that the next hint reveals a little more.
class HintLadder {
public:
    /// The step that follows this entry's last one.
    HintStep stepFor(const Grid& grid, const Answer& answer, ClueStyle style) const;
    /// The same for the current entry, or NextEntry if there is none or it is finished.
    HintStep stepAt(const Grid& grid, const std::optional<Answer>& current, ClueStyle style) const;
    void record(HintStep step, const Hint& hint);

private:
    std::map<SlotKey, HintStep> lastSteps_;
};

} // namespace cwh
