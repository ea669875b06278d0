#pragma once

#include "vision/lattice.h"

namespace cwh {

/// Gives the open cells their printed letters, and leaves handwriting out.
void readCellLetters(const cv::Mat& picture, const Lattice& lattice, std::vector<SeenCell>& cells);

} // namespace cwh
