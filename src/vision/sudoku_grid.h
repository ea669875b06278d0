#pragma once

#include "vision/lattice.h"

namespace cwh {

/// Reads the sudoku in the frame or, with none, the page's main one.
std::optional<SeenSudoku> findSudoku(const cv::Mat& picture, const std::optional<GridFrame>& frame);

} // namespace cwh
