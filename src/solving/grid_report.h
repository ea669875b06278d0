#pragma once

#include "board/statistics.h"
#include "fill/fill_plan.h"

namespace cwh {

/// A grid's statistics, and what an editor might object to.
struct GridReport {
    /// Two entries that are the same, or share a word.
    struct Duplicate {
        ScoredEntry earlier;
        ScoredEntry later;
    };

    GridStatistics statistics;
    std::vector<GridWarning> warnings;
    /// At most one for each later entry.
    std::vector<Duplicate> duplicates;
    /// Both cover the complete entries that are in the word lists, and are absent if there are none.
    std::optional<double> meanScore;
    std::optional<ScoredEntry> lowest;
};

/// Reads only the letters of `layer`, so that it gives no answer away to a solver.
GridReport reportOn(const Grid& grid, Layer layer, const FillWords& words);

} // namespace cwh
