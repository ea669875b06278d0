#pragma once

#include "vision/lattice.h"

namespace cwh {

/// For each place, how likely it is to be bare paper that no lines close in. `blocks` are likelihoods too.
cv::Mat1f findVoids(const cv::Mat& picture, const Lattice& lattice, const cv::Mat1f& blocks, bool darkTheme);

} // namespace cwh
