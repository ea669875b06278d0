#include "vision/crossword_numbers.h"

#include "vision/quantile.h"

#include <array>

namespace cwh {
namespace {

constexpr double leastNumberingLead = 0.35;

/// After the turns: the share of the entries' first cells that have a number, less that of the other cells.
double numberingFit(const CellPictures& cells, const std::vector<SeenCell>& seen, int turns) {
    const std::array<cv::Point, 4> rightwards{{{1, 0}, {0, -1}, {-1, 0}, {0, 1}}};
    const auto isOpen = [&](cv::Point place) {
        return cells.contains(place) && seen[place.y * cells.size().width + place.x].closed <= 0.5;
    };
    std::array<double, 2> counts{};
    std::array<double, 2> numbered{};
    for (const cv::Point place : placesOf(cells.size())) {
        if (!isOpen(place))
            continue;
        const auto runs = [&](cv::Point step) { return !isOpen(place - step) && isOpen(place + step); };
        const bool isFirst = runs(rightwards[turns]) || runs(rightwards[(turns + 3) % 4]);
        ++counts[isFirst];
        numbered[isFirst] += hasNumber(turnedPicture(cells.cell(place), turns));
    }
    return numbered[1] / std::max(counts[1], 1.0) - numbered[0] / std::max(counts[0], 1.0);
}

} // namespace

bool hasNumber(const cv::Mat1b& cell) {
    constexpr double inkContrast = 0.25;
    const float ground = quantileOf(cell.clone().reshape(1, 1), 0.5);
    cv::Mat1b difference;
    cv::absdiff(cell(cv::Rect(5, 5, 10, 10)), ground, difference);
    return cv::countNonZero(difference > inkContrast * ground) >= 5;
}

int turnsToUpright(const CellPictures& cells, const std::vector<SeenCell>& seen) {
    std::array<double, 4> fits{};
    for (int turns = 0; turns < std::ssize(fits); ++turns)
        fits[turns] = numberingFit(cells, seen, turns);
    fits[0] = std::max(fits[0], 0.0) + leastNumberingLead;
    return static_cast<int>(std::ranges::max_element(fits) - fits.begin());
}

cv::Mat turnedPicture(const cv::Mat& picture, int turns) {
    if (turns == 0)
        return picture;
    cv::Mat result;
    cv::rotate(picture, result, cv::ROTATE_90_CLOCKWISE + turns - 1);
    return result;
}

} // namespace cwh
