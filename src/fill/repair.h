#pragma once

#include "fill/fill.h"

namespace cwh {

/// A change to a grid that has no fill, with the fill that proves that it works.
struct Repair {
    /// From the smallest change to the largest.
    enum class Kind : std::uint8_t { ClearLetter, ClearEntry, AddBlock, LowerScores, ClearSeveral };
    Kind kind = Kind::ClearLetter;
    /// The cells that change.
    std::vector<Position> cells;
    /// With the change made.
    Grid grid;
    /// The entry of a ClearEntry.
    std::optional<Slot> slot;
    /// LowerScores goes down to its lowest score.
    Filled fill;
};

struct Explanation {
    /// As few slots as could be found that cannot all be filled.
    std::vector<Slot> conflict;
    /// The smallest first.
    std::vector<Repair> repairs;
};

/// Works for at most `budget`, and when stopped gives what it has. The repairs' fills are improved only
/// if the request asks for that.
Explanation explain(const FillRequest& request, const Impossible& failure, Seconds budget = Seconds(3),
                    const std::stop_token& stop = {});

} // namespace cwh
