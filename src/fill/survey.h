#pragma once

#include "fill/fill.h"

#include <map>

namespace cwh {

/// The options left for an empty cell after propagating every crossing.
struct CellOutlook {
    int letters = 0;
    /// Set if only one letter is left.
    std::string forced;
    /// The smaller of the candidate counts of the slots through the cell.
    int words = 0;
};

/// Propagation alone, with no search: about a millisecond. Absent if that already shows there is no fill.
std::optional<std::map<Position, CellOutlook>> survey(const Grid& grid, const FillWords& words);

} // namespace cwh
