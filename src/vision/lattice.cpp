#include "vision/lattice.h"

#include <opencv2/imgproc.hpp>

#include <algorithm>
#include <cmath>

namespace cwh {

namespace {

/// For each pixel of the straightened grid, its place in the picture.
cv::Mat2f placesInPicture(const Lattice& lattice, int cellSide) {
    cv::Mat2f places(lattice.height * cellSide, lattice.width * cellSide);
    const auto within = [&](int pixel) { return (pixel % cellSide + 0.5) / cellSide; };
    for (int y = 0; y < places.rows; ++y) {
        const int row = y / cellSide;
        const auto onLine = [&](int col) {
            return lattice.node(row, col) + (lattice.node(row + 1, col) - lattice.node(row, col)) * within(y);
        };
        for (int col = 0; col < lattice.width; ++col) {
            const cv::Point2f left = onLine(col);
            const cv::Point2f span = onLine(col + 1) - left;
            for (int x = 0; x < cellSide; ++x)
                places(y, col * cellSide + x) = left + span * within(x);
        }
    }
    return places;
}

} // namespace

std::vector<cv::Point2f> Lattice::outline() const {
    return {node(0, 0), node(0, width), node(height, width), node(height, 0)};
}

GridFrame Lattice::frame() const {
    GridFrame result{.width = width, .height = height};
    std::ranges::transform(outline(), result.corners.begin(), [](cv::Point2f corner) {
        return PagePoint{corner.x, corner.y};
    });
    return result;
}

cv::Mat straighten(const cv::Mat& picture, const Lattice& lattice, int cellSide) {
    cv::Mat2f places = placesInPicture(lattice, cellSide);
    const double pitch = std::sqrt(cv::contourArea(lattice.outline()) / (lattice.width * lattice.height));
    const double scale = cellSide / pitch;
    const cv::Rect area =
        (cv::boundingRect(lattice.nodes) - cv::Point(2, 2) + cv::Size(4, 4)) & cv::Rect({}, picture.size());
    cv::Mat source = picture;
    // Sampling a much larger picture would step over its thin lines.
    if (scale < 0.8 && std::min(area.width, area.height) * scale >= 1) {
        cv::resize(picture(area), source, {}, scale, scale, cv::INTER_AREA);
        const auto shift = [&](int origin) { return (0.5 - origin) * scale - 0.5; };
        cv::transform(places, places, cv::Matx23d(scale, 0, shift(area.x), 0, scale, shift(area.y)));
    }
    cv::Mat straight;
    cv::remap(source, straight, places, cv::noArray(), cv::INTER_LINEAR, cv::BORDER_REPLICATE);
    return straight;
}

} // namespace cwh
