#pragma once

#include "fill/fill.h"

#include <map>

namespace cwh {

/// What is left for an empty cell once every crossing has been taken into account.
struct CellOutlook {
    int letters = 0;
    /// Set if only one letter is left.
    std::string forced;
    /// The candidates of whichever slot through the cell has fewer.
    int words = 0;
};

/// Propagation alone, with no search: about a millisecond. Absent if that already shows there is no fill.
std::optional<std::map<Position, CellOutlook>> survey(const Grid& grid, const FillWords& words);

} // namespace cwh
