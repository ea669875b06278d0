#pragma once

#include <opencv2/core.hpp>

#include <vector>

namespace cwh {

/// Marks of ink that follow one another as a line of text does.
struct TextRow {
    /// Indexes of the page's marks.
    std::vector<int> marks;
    cv::Rect box;
    /// The line that the letters stand on: its height at the left of the box, and its slope.
    double baseline = 0;
    double slope = 0;
    /// How far the tall letters rise above it.
    double ascent = 0;

    double baselineAt(double x) const { return baseline + slope * (x - box.x); }
};

struct PageRows {
    std::vector<cv::Rect> marks;
    /// For each pixel, the index of its mark plus 1, or 0.
    cv::Mat labels;
    std::vector<TextRow> rows;
    /// In ascents: a wider gap between marks is a space between words.
    double leastSpace = 0;
};

/// Finds the lines of text on a flat, evenly lit, grey page. A line keeps its hanging number.
PageRows findTextRows(const cv::Mat& page);

} // namespace cwh
