#include "vision/lattice.h"

#include "base/error.h"
#include "vision/lattice_sides.h"

#include <opencv2/imgproc.hpp>

#include <algorithm>
#include <cmath>
#include <optional>

namespace cwh {

namespace {

constexpr int mostCellsInFrame = 50;
/// How far from a crossing the user's corner may be, in cells.
constexpr double cornerSlack = 0.75;
/// Lines that could not be followed leave a doubt, however well they fit.
constexpr double fitWhenLaidOver = 0.85;

using FrameCorners = std::vector<cv::Point2f>;

/// The part of a found lattice whose corners are those of the frame.
std::optional<Lattice> partInFrame(const Lattice& whole, const FrameCorners& corners) {
    const double pitch = std::sqrt(cv::contourArea(whole.outline()) / (whole.width * whole.height));
    const auto nodeNearest = [&](cv::Point2f corner) {
        const auto nearest = std::ranges::min_element(
            whole.nodes, {}, [&](cv::Point2f node) { return cv::norm(node - corner); });
        const auto index = static_cast<int>(nearest - whole.nodes.begin());
        return cv::Point(index % (whole.width + 1), index / (whole.width + 1));
    };
    const auto isInFrame = [&](const Lattice& lattice) {
        return std::ranges::equal(lattice.outline(), corners, [&](cv::Point2f node, cv::Point2f corner) {
            return cv::norm(node - corner) < cornerSlack * pitch;
        });
    };
    if (isInFrame(whole))
        return whole;
    const cv::Rect places(nodeNearest(corners[0]), nodeNearest(corners[2]));
    Lattice part{.width = places.width, .height = places.height, .fit = whole.fit};
    for (int row = 0; row <= places.height; ++row)
        for (int col = 0; col <= places.width; ++col)
            part.nodes.push_back(whole.node(places.y + row, places.x + col));
    return !places.empty() && isInFrame(part) ? std::optional(part) : std::nullopt;
}

Lattice evenLattice(const FrameCorners& corners, cv::Size size) {
    Lattice lattice{.width = size.width, .height = size.height};
    for (int row = 0; row <= size.height; ++row)
        for (int col = 0; col <= size.width; ++col)
            lattice.nodes.emplace_back(col, row);
    cv::perspectiveTransform(lattice.nodes, lattice.nodes,
                             cv::getPerspectiveTransform(lattice.outline(), corners));
    return lattice;
}

/// The strength of the vertical lines, less that of the lines halfway between them.
double evidenceForWidth(const LinePicture& picture, const FrameCorners& corners, int width) {
    const double aspect = cv::norm(corners[3] - corners[0]) / cv::norm(corners[1] - corners[0]);
    const Lattice halves =
        evenLattice(corners, {2 * width, std::clamp(cvRound(width * aspect), 1, mostCellsInFrame)});
    constexpr int sampledRows = 6;
    double sum = 0;
    for (int sample = 0; sample < sampledRows; ++sample) {
        const int row = (2 * sample + 1) * halves.height / (2 * sampledRows);
        for (int col = 1; col < halves.width - 1; ++col) {
            const cv::Point2f across = halves.node(row, col + 1) - halves.node(row, col - 1);
            const SeenLine line =
                picture.findLine(halves.node(row, col), halves.node(row + 1, col), across, 0.2F);
            sum += std::sqrt(line.strength) * (col % 2 == 0 ? 1 : -1);
        }
    }
    return sum / std::sqrt(width);
}

int likeliestWidth(const LinePicture& picture, const FrameCorners& corners) {
    std::vector<double> evidence;
    for (int width = 2; width <= mostCellsInFrame; ++width)
        evidence.push_back(evidenceForWidth(picture, corners, width));
    return 2 + static_cast<int>(std::ranges::max_element(evidence) - evidence.begin());
}

/// For lines too poor to be followed from cell to cell: an even lattice, drawn onto what lines there are.
Lattice latticeLaidOver(const cv::Mat& picture, const FrameCorners& corners, cv::Size size) {
    const LinePicture lines(picture);
    if (size.empty())
        size = {likeliestWidth(lines, corners),
                likeliestWidth(lines, {corners[0], corners[3], corners[2], corners[1]})};
    Lattice lattice = evenLattice(corners, size);
    const LatticeSides sides(lines, lattice, 0.3F);
    std::vector<float> strengths;
    for (int row = 0; row < size.height; ++row)
        for (int col = 0; col < size.width; ++col)
            strengths.push_back(std::max(sides.above(row, col).strength, sides.leftOf(row, col).strength));
    const float faintest = faintestLine(strengths);
    for (const float reach : {0.3F, 0.25F, 0.15F})
        snapToLines(lines, lattice, reach, faintest);
    lattice.fit = fitWhenLaidOver * LatticeSides(lines, lattice, 0.1F).fit(faintest);
    return lattice;
}

} // namespace

Lattice fitLattice(const cv::Mat& picture, const GridFrame& frame) {
    constexpr double farthestCorner = 1e5;
    constexpr double leastArea = 64;
    constexpr double fitOfAnotherSize = 0.5;
    FrameCorners corners;
    for (const PagePoint& corner : frame.corners)
        corners.emplace_back(corner.x, corner.y);
    if (!cv::checkRange(corners, true, nullptr, -farthestCorner, farthestCorner) ||
        !cv::isContourConvex(corners) || cv::contourArea(corners) < leastArea)
        fail("the four corners do not enclose a grid");

    const cv::Size size(frame.width, frame.height);
    for (const Lattice& found : findLattices(picture)) {
        const std::optional<Lattice> part = partInFrame(found, corners);
        if (!part)
            continue;
        if (size.empty() || size == cv::Size(part->width, part->height))
            return *part;
        Lattice asAsked = latticeLaidOver(picture, corners, size);
        asAsked.fit = std::min(asAsked.fit, fitOfAnotherSize);
        return asAsked;
    }
    return latticeLaidOver(picture, corners, size);
}

} // namespace cwh
