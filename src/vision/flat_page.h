#pragma once

#include "vision/lattice.h"

namespace cwh {

/// A page seen square on, in even light, at a size that suits OCR.
struct FlatPage {
    /// 8-bit grey, with white paper.
    cv::Mat grey;
    std::optional<cv::Rect> gridBox;
};

/// The grid, if there is one, shows how the page is tilted; otherwise the text does.
FlatPage flattenPage(const cv::Mat& picture, const Lattice* grid);

} // namespace cwh
