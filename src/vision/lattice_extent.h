#pragma once

#include "vision/lattice_growth.h"

namespace cwh {

struct GridExtent {
    cv::Rect places;
    bool cutOff = false;
    /// An outer row or column was only just kept, or only just left out.
    bool inDoubt = false;
};

/// Settles where the grid ends. Growth may have strayed into a heading or text, or missed a blurred row.
GridExtent findExtent(const LinePicture& picture, const GrownCells& cells);

} // namespace cwh
