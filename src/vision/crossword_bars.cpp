#include "vision/crossword_marks.h"
#include "vision/quantile.h"

#include <algorithm>
#include <cmath>

namespace cwh {

namespace {

/// In pixels of a cell.
constexpr int barReach = 7;
constexpr int barEndMargin = 8;
constexpr int barStretch = 4;
/// A bar has this many times the ink of a plain line, and this many pixels more.
constexpr float barInkRatio = 1.8F;
constexpr float barExtraInk = 0.8F;
constexpr float barDoubt = 0.15F;
/// Lines this many cells away are in the same light and focus.
constexpr int barNeighbourhood = 3;

struct InnerLine {
    cv::Point place;
    /// It is at the right of its place, rather than below it.
    bool upright = false;
    float ink = 0;
    /// Above 1 for a bar.
    float boldness = 0;

    cv::Point next() const { return place + (upright ? cv::Point(1, 0) : cv::Point(0, 1)); }
    int track() const { return upright ? place.x : place.y; }
};

/// The width that the line would have if it were black and sharp, which blur does not change. Writing adds
/// ink only to some stretches of it.
float inkBetween(const cv::Mat1b& left, const cv::Mat1b& right) {
    cv::Mat1b across;
    cv::hconcat(left.colRange(left.cols - barReach, left.cols), right.colRange(0, barReach), across);
    const auto paperOf = [](const cv::Mat1b& half) {
        return std::max(1.F, quantileOf(half.clone().reshape(1, 1), 0.75));
    };
    const float leftPaper = paperOf(left.colRange(left.cols / 2, left.cols));
    const float rightPaper = paperOf(right.colRange(0, right.cols / 2));
    std::vector<float> inks;
    for (int y = barEndMargin / 2; y + barStretch <= across.rows - barEndMargin / 2; y += barStretch) {
        const auto light = [&](int x) { return cv::mean(across(cv::Rect(x, y, barReach, barStretch)))[0]; };
        inks.push_back(barReach * (2 - light(0) / leftPaper - light(barReach) / rightPaper));
    }
    return quantileOf(inks, 0.2);
}

std::vector<InnerLine> linesBetweenOpenCells(const CellPictures& cells, const cv::Mat1b& open) {
    const auto isOpen = [&](cv::Point place) { return cells.contains(place) && open(place) != 0; };
    std::vector<InnerLine> lines;
    for (const cv::Point place : placesOf(cells.size())) {
        const cv::Point right = place + cv::Point(1, 0);
        const cv::Point below = place + cv::Point(0, 1);
        if (isOpen(place) && isOpen(right))
            lines.push_back({place, true, inkBetween(cells.inkOnPaper(place), cells.inkOnPaper(right))});
        if (isOpen(place) && isOpen(below))
            lines.push_back(
                {place, false, inkBetween(cells.inkOnPaper(place).t(), cells.inkOnPaper(below).t())});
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
            nearby.push_back(other.ink);
        if (other.upright == line.upright && other.track() == line.track())
            inTrack.push_back(other.ink);
    }
    return std::max(
        {0.F, quantileOf(nearby, 0.35), inTrack.size() < fewestInTrack ? 0 : quantileOf(inTrack, 0)});
}

bool hasNumber(const cv::Mat1b& cell) {
    constexpr double inkShare = 0.75;
    const cv::Mat1b corner = cell(cv::Rect(5, 5, 10, 10));
    return cv::countNonZero(corner < inkShare * quantileOf(cell.clone().reshape(1, 1), 0.6)) >= 5;
}

/// In a British grid, printers and solvers thicken a line where an answer's words meet. No number follows it.
bool areWordBreaks(const std::vector<InnerLine>& lines, const CellPictures& cells, const cv::Mat1b& open) {
    return isOpenwork(open) && std::ranges::any_of(lines, [&](const InnerLine& line) {
               return line.boldness > 1 && !hasNumber(cells.inkOnPaper(line.next()));
           });
}

} // namespace

void findBars(const CellPictures& cells, std::vector<SeenCell>& seen) {
    cv::Mat1b open(cells.size());
    std::ranges::transform(seen, open.begin(), [](const SeenCell& cell) { return cell.closed <= 0.5; });
    std::vector<InnerLine> lines = linesBetweenOpenCells(cells, open);
    for (InnerLine& line : lines) {
        const float plain = plainInk(line, lines);
        line.boldness = line.ink / std::max(barInkRatio * plain, plain + barExtraInk);
    }
    if (areWordBreaks(lines, cells, open))
        return;
    const bool barsAreUnusual = isOpenwork(open);
    for (const InnerLine& line : lines) {
        const bool isBar = line.boldness > 1;
        SeenCell& cell = seen[line.place.y * open.cols + line.place.x];
        (line.upright ? cell.barRight : cell.barBelow) = isBar;
        cell.marksInDoubt |= barsAreUnusual ? isBar : std::abs(line.boldness - 1) < barDoubt;
    }
}

} // namespace cwh
