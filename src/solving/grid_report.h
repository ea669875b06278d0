#pragma once

#include "board/statistics.h"
#include "fill/fill_plan.h"

namespace cwh {

/// A grid's statistics and scores.
struct GridReport {
    GridStatistics statistics;
    /// Both cover the complete entries that are in the word lists, and are absent if there are none.
    std::optional<double> meanScore;
    std::optional<ScoredEntry> lowest;
};

/// Reads only the letters of `layer`, so that it gives no answer away to a solver.
GridReport reportOn(const Grid& grid, Layer layer, const FillWords& words);

} // namespace cwh
