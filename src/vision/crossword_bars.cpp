#include "vision/crossword_marks.h"
#include "vision/crossword_numbers.h"
#include "vision/quantile.h"

#include <opencv2/imgproc.hpp>

#include <algorithm>
#include <cmath>

namespace cwh {

namespace {

/// In pixels of a cell.
constexpr int barReach = 7;
constexpr int barEndMargin = 4;
constexpr int barStretch = 4;

constexpr float barDoubt = 0.15F;
/// The usual ink of a line over its least.
constexpr float raggednessOfPrint = 1.15F;
constexpr float raggednessOfWriting = 1.35F;
/// Lines this many cells away are in the same light and focus.
constexpr int barNeighbourhood = 3;
constexpr double mostSquaresInBritishGrid = 0.25;

/// The width that a line would have if it were black and sharp, which blur does not change.
struct LineInk {
    /// Circles and writing add ink only to some stretches, so this is the line's own.
    float least = 0;
    float usual = 0;
};

struct InnerLine {
    cv::Point place;
    /// It is at the right of its place, rather than below it.
    bool upright = false;
    LineInk ink;
    /// Above 1 for a bar.
    float boldness = 0;

    cv::Point next() const { return place + (upright ? cv::Point(1, 0) : cv::Point(0, 1)); }
    bool isBold() const { return boldness > 1; }
    int track() const { return upright ? place.x : place.y; }
};

LineInk inkBetween(const cv::Mat1b& left, const cv::Mat1b& right) {
    cv::Mat1b across;
    cv::hconcat(left.colRange(left.cols - barReach, left.cols), right.colRange(0, barReach), across);
    const auto paperOf = [](const cv::Mat1b& half) {
        cv::Mat1f patches = half;
        cv::resize(patches, patches, {half.cols, half.rows / barStretch}, 0, 0, cv::INTER_AREA);
        return std::max(1.F, quantileOf(patches.reshape(1, 1), 0.85));
    };
    const float leftPaper = paperOf(left.colRange(left.cols - 2 * barReach, left.cols - barReach / 2));
    const float rightPaper = paperOf(right.colRange(barReach / 2, 2 * barReach));
    cv::Mat1f stretches = across.rowRange(barEndMargin, across.rows - barEndMargin);
    cv::resize(stretches, stretches, {stretches.cols, stretches.rows / barStretch}, 0, 0, cv::INTER_AREA);
    LineInk ink;
    for (int x = 0; x < stretches.cols; ++x) {
        const std::vector<float> greys = stretches.col(x).clone();
        const float paper = x < barReach ? leftPaper : rightPaper;
        ink.least += 1 - quantileOf(greys, 0.85) / paper;
        ink.usual += 1 - quantileOf(greys, 0.4) / paper;
    }
    return ink;
}

std::vector<InnerLine> linesBetweenOpenCells(const CellPictures& cells, const cv::Mat1b& open) {
    const auto isOpen = [&](cv::Point place) { return cells.contains(place) && open(place) != 0; };
    std::vector<InnerLine> lines;
    for (const cv::Point place : placesOf(cells.size())) {
        const cv::Point right = place + cv::Point(1, 0);
        const cv::Point below = place + cv::Point(0, 1);
        if (isOpen(place) && isOpen(right))
            lines.push_back(
                {place, true, inkBetween(cells.withDarkLines(place), cells.withDarkLines(right))});
        if (isOpen(place) && isOpen(below))
            lines.push_back(
                {place, false, inkBetween(cells.withDarkLines(place).t(), cells.withDarkLines(below).t())});
    }
    return lines;
}

/// The ink of a plain line at this place. A screen may draw one whole line thicker than the others.
float plainInk(const InnerLine& line, const std::vector<InnerLine>& lines) {
    constexpr std::size_t fewestInTrack = 5;
    std::vector<float> nearby;
    std::vector<float> inTrack;
    for (const InnerLine& other : lines) {
        const cv::Point apart = other.place - line.place;
        if (std::max(std::abs(apart.x), std::abs(apart.y)) <= barNeighbourhood)
            nearby.push_back(other.ink.least);
        if (other.upright == line.upright && other.track() == line.track())
            inTrack.push_back(other.ink.least);
    }
    return std::max(
        {0.F, quantileOf(nearby, 0.35), inTrack.size() < fewestInTrack ? 0 : quantileOf(inTrack, 0)});
}

/// A thin line can double by falling on one more pixel, so it needs more than a thick one does.
float leastBarInk(float plain) {
    constexpr float least = 0.25F;
    constexpr float extra = 0.8F;
    return std::max(least, std::clamp(plain + extra, 1.8F * plain, 2.3F * plain));
}

/// In a British grid, printers and solvers thicken a line where an answer's words meet. No number follows it.
bool hasWordBreak(const std::vector<InnerLine>& lines, const CellPictures& cells) {
    return std::ranges::any_of(
        lines, [&](const InnerLine& line) { return line.isBold() && !hasNumber(cells.cell(line.next())); });
}

} // namespace

void findBars(const CellPictures& cells, std::vector<SeenCell>& seen) {
    cv::Mat1b open(cells.size());
    std::ranges::transform(seen, open.begin(), [](const SeenCell& cell) { return cell.closed <= 0.5; });
    std::vector<InnerLine> lines = linesBetweenOpenCells(cells, open);
    for (InnerLine& line : lines)
        line.boldness = line.ink.least / leastBarInk(plainInk(line, lines));
    const bool barsAreUnusual = squareShare(open) < mostSquaresInBritishGrid;
    if (barsAreUnusual && hasWordBreak(lines, cells))
        return;
    const bool barsAreFew = 12 * std::ranges::count_if(lines, &InnerLine::isBold) < std::ssize(lines);
    for (const InnerLine& line : lines) {
        const float raggedness = barsAreFew && line.isBold() ? line.ink.usual / line.ink.least : 1;
        SeenCell& cell = seen[line.place.y * open.cols + line.place.x];
        (line.upright ? cell.barRight : cell.barBelow) = line.isBold() && raggedness < raggednessOfWriting;
        cell.marksInDoubt |= raggedness > raggednessOfPrint ||
                             (barsAreUnusual ? line.isBold() : std::abs(line.boldness - 1) < barDoubt);
    }
}

} // namespace cwh
