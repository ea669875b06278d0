#pragma once

#include "vision/crossword_cells.h"

namespace cwh {

/// For each place, how likely it is to be bare paper that no lines close in. `blocks` are likelihoods too.
cv::Mat1f findVoids(const cv::Mat& picture, const Lattice& lattice, const CellPictures& cells,
                    const cv::Mat1f& blocks);

} // namespace cwh
