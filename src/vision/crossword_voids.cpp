#include "vision/crossword_voids.h"

#include "vision/lattice_sides.h"

#include <algorithm>
#include <array>

namespace cwh {

namespace {

constexpr float likelyVoid = 0.7F;
constexpr float unlikelyVoid = 0.3F;
constexpr float sureLineEvenness = 0.7F;
constexpr double mostSquaresInCrissCross = 0.6;

/// For each place that is no block, how many of its sides have no line.
cv::Mat1b missingLines(const LatticeSides& sides, const cv::Mat1f& blocks) {
    const auto around = [&](cv::Point place) {
        return std::array{sides.above(place.y, place.x), sides.above(place.y + 1, place.x),
                          sides.leftOf(place.y, place.x), sides.leftOf(place.y, place.x + 1)};
    };
    std::vector<float> strengths;
    for (const cv::Point place : placesOf(blocks.size()))
        if (std::ranges::min(around(place), {}, &SeenLine::evenness).evenness >= sureLineEvenness)
            strengths.push_back(std::ranges::min(around(place), {}, &SeenLine::strength).strength);
    const float faintest = faintestLine(strengths);
    cv::Mat1b missing = cv::Mat1b::zeros(blocks.size());
    for (const cv::Point place : placesOf(blocks.size()))
        if (blocks(place) < 0.5F)
            missing(place) = std::ranges::count_if(
                around(place), [&](const SeenLine& line) { return !line.isSeen(faintest); });
    return missing;
}

/// In a criss-cross, four words that cross leave a gap with lines on all sides. It is told from a cell by
/// having cells all around it.
void addEnclosedGaps(cv::Mat1f& voids) {
    const cv::Mat1b open = voids < 0.5F;
    for (int row = 1; row + 1 < voids.rows; ++row)
        for (int col = 1; col + 1 < voids.cols; ++col)
            if (cv::countNonZero(open(cv::Rect(col - 1, row - 1, 3, 3))) == 9)
                voids(row, col) = likelyVoid;
}

} // namespace

cv::Mat1f findVoids(const cv::Mat& picture, const Lattice& lattice, const CellPictures& cells,
                    const cv::Mat1f& blocks) {
    constexpr float reach = 0.12F;
    LinePicture lines(picture);
    if (cells.isDarkTheme())
        lines = cells.hasLightLines() ? lines.inverted() : lines.withoutLightInk();
    const LatticeSides sides(lines, lattice, reach);
    const cv::Mat1b missing = missingLines(sides, blocks);

    // Glare, blur or writing can hide a line here and there, but a shaped grid lacks some of its outline.
    cv::Mat1b bareAtEdge = missing >= 2;
    if (std::min(missing.cols, missing.rows) > 2)
        bareAtEdge(cv::Rect(1, 1, missing.cols - 2, missing.rows - 2)) = 0;
    const bool isShaped = cv::countNonZero(bareAtEdge) >= 2;
    cv::Mat1f voids = cv::Mat1f::zeros(blocks.size());
    voids.setTo(isShaped ? likelyVoid : 0, missing == 1);
    voids.setTo(isShaped ? 1 : unlikelyVoid, missing >= 2);
    if (isShaped && cv::countNonZero(blocks > 0.5F) == 0 &&
        squareShare(voids < 0.5F) < mostSquaresInCrissCross) {
        voids.setTo(1, missing == 1);
        addEnclosedGaps(voids);
    }
    return voids;
}

} // namespace cwh
