#pragma once

#include "vision/lattice.h"

namespace cwh {

struct FoundCrossword {
    Lattice lattice;
    /// Without letters.
    SeenGrid grid;
};

/// Reads the grid in the frame or, with none, the page's main puzzle: not a grid that the picture's edge cuts
/// off, nor a small solution.
std::optional<FoundCrossword> findCrossword(const cv::Mat& picture, const std::optional<GridFrame>& frame);

} // namespace cwh
