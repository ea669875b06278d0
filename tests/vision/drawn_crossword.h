#pragma once

#include "scan/page_reading.h"

#include <opencv2/core.hpp>

#include <string>
#include <vector>

namespace cwh::test {

/// `.` is open, `#` a block, `/` a hatched block and `_` a void. `o` is circled and `s` shaded. `r`, `b` and
/// `x` have a bar at the right, below, or both. A capital is printed, and `w` is scribbled on.
using DrawnRows = std::vector<std::string>;

struct CrosswordLook {
    int cell = 36;
    int margin = 50;
    int lineWidth = 1;
    cv::Scalar paper = cv::Scalar::all(255);
    cv::Scalar line = cv::Scalar::all(0);
    cv::Scalar ink = cv::Scalar::all(0);
    cv::Scalar block = cv::Scalar::all(0);
    cv::Scalar shade = cv::Scalar::all(210);
};

struct CameraFaults {
    double degrees = 8;
    /// How much narrower the top is than the bottom.
    double keystone = 0.1;
    /// How far the paper's middle bows, as a share of its height.
    double bow = 0.015;
    /// The share of the light that a band of shadow takes.
    double shadow = 0.45;
    double blur = 0.9;
    double noise = 3;
};

cv::Mat drawCrossword(const DrawnRows& rows, const CrosswordLook& look = {});
/// Fills an area with lines of made-up words.
void drawProse(cv::Mat& page, cv::Rect area, int lineHeight);
cv::Mat photographPage(const cv::Mat& page, const CameraFaults& faults = {});

/// In the notation of DrawnRows.
DrawnRows rowsSeenIn(const SeenGrid& grid);
/// What should be seen of the rows: no letters, shading or scribbles, and plain blocks.
DrawnRows shapeOfRows(DrawnRows rows);

} // namespace cwh::test
