#pragma once

#include "board/statistics.h"
#include "fill/fill.h"

#include <QString>

namespace cwh {

/// What the statistics panel shows.
struct GridReport {
    struct Warning {
        QString text;
        /// Never empty.
        std::vector<Position> cells;
        /// The entry to select, if it is about one.
        std::optional<Slot> slot;
    };

    GridStatistics statistics;
    /// Both are over the complete entries that the lists have, and absent if there is none.
    std::optional<double> meanScore;
    std::optional<int> lowestScore;
    /// The entry with that score.
    QString lowestEntry;
    std::vector<Warning> warnings;
};

/// Reads only the letters of `layer`, so that it gives no answer away to a solver.
GridReport reportOn(Grid grid, Layer layer, const FillWords& words);

} // namespace cwh
