#pragma once

#include "fill/fill.h"

namespace cwh {

/// A change to an unfillable grid, with a fill that proves that the change works.
struct Repair {
    /// From the smallest change to the largest.
    enum class Kind : std::uint8_t { ClearLetter, ClearEntry, AddBlock, LowerScores, ClearSeveral };
    Kind kind = Kind::ClearLetter;
    /// The cells that change.
    std::vector<Position> cells;
    /// The grid after the change.
    Grid grid;
    /// The entry of a ClearEntry.
    std::optional<Slot> slot;
    /// For LowerScores, its minScore is the new score floor.
    Filled fill;
};

struct Explanation {
    /// The smallest set of slots found that cannot all be filled.
    std::vector<Slot> conflict;
    /// Set if one entry, or a repeat, accounts for the failure.
    std::optional<Obstacle> obstacle;
    /// The smallest first.
    std::vector<Repair> repairs;
    /// Some changes were neither proved nor refuted, so there may be more repairs.
    bool ranOutOfTime = false;
};

inline constexpr Seconds usualExplainingTime{3};

/// Runs for at most `budget`, and returns partial results if stopped. The repairs' fills are improved only if
/// the request asks for that.
Explanation explain(const FillRequest& request, const Impossible& failure,
                    Seconds budget = usualExplainingTime, const std::stop_token& stop = {});

} // namespace cwh
