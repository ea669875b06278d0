#pragma once

#include "vision/lattice.h"

#include <functional>

namespace cwh {

struct PageText {
    /// The page with its lines of text level; empty if the picture needed no change.
    cv::Mat flattened;
    /// Where the grid lies on that page.
    std::optional<PageBox> gridBox;
    std::vector<SeenWord> words;
};

/// Reads the words outside the grid by OCR. The grid, if there is one, shows how the page is tilted.
/// `progress` goes from 0 to 1, and may be called from any thread, one at a time.
PageText readPageText(const cv::Mat& picture, const Lattice* grid,
                      const std::function<void(double)>& progress);

} // namespace cwh
