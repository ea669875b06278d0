#pragma once

#include "vision/crossword_cells.h"

namespace cwh {

/// These mark the open ones among `seen`, which go row by row.
void findCircles(const CellPictures& cells, std::vector<SeenCell>& seen);
void findBars(const CellPictures& cells, std::vector<SeenCell>& seen);

} // namespace cwh
