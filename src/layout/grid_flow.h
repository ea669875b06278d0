#pragma once

#include "board/statistics.h"

// Whether a solver can get from each part of a grid to the others.
namespace cwh {

/// The number of open cells outside the largest connected area.
int cellsCutOff(const Grid& grid);

/// Whether some region is joined to the rest only by one cell between two blocks, which isolates it.
bool hasBottleneck(Grid grid);

} // namespace cwh
