#include "vision/lattice_growth.h"

#include <algorithm>
#include <array>
#include <cmath>
#include <deque>
#include <optional>
#include <set>
#include <utility>

namespace cwh {

namespace {

constexpr float growthReach = 0.22F;

constexpr float leastCellEvenness = 0.55F;

struct MeasuredCell {
    CellShape shape;
    std::vector<float> strengths;
};

std::optional<MeasuredCell> measureCell(const LinePicture& picture, const CellShape& expected,
                                        float faintest) {
    if (picture.distanceToEdge(expected.centre) < 0 || !expected.isSquarish())
        return std::nullopt;
    MeasuredCell cell{expected, {}};
    float evenness = 0;
    for (const auto& [x, y] : std::array<std::pair<float, float>, 4>{{{1, 0}, {0, 1}, {-1, 0}, {0, -1}}}) {
        const cv::Point2f outwards = expected.at(x, y) - expected.centre;
        const SeenLine line = picture.findLine(expected.at((x - y) / 2, (y - x) / 2),
                                               expected.at((x + y) / 2, (y + x) / 2), outwards, growthReach);
        if (!line.isSeen(faintest))
            return std::nullopt;
        evenness += (line.cropped ? 1 : line.evenness) / 4;
        if (line.strength < faintest)
            continue;
        cell.shape.centre += line.shift / 2;
        cell.shape.right += line.shift * x;
        cell.shape.down += line.shift * y;
        cell.strengths.push_back(line.strength);
    }
    return evenness >= leastCellEvenness ? std::optional(cell) : std::nullopt;
}

} // namespace

std::optional<CellShape> settleSeed(const LinePicture& picture, const CellShape& seed) {
    const std::optional<MeasuredCell> cell = measureCell(picture, seed, faintestLine({}));
    return cell ? std::optional(cell->shape) : std::nullopt;
}

GrownCells::GrownCells(const LinePicture& picture, const CellShape& seed) {
    std::deque<cv::Point> waiting{{0, 0}};
    std::set<std::pair<int, int>> takenOrWaiting{{0, 0}};
    for (; !waiting.empty() && !isEndless(); waiting.pop_front()) {
        const cv::Point place = waiting.front();

        const auto cell = measureCell(picture, cells_.empty() ? seed : expectedAt(place), faintest_);
        if (!cell) {
            // It is tried again when another neighbour tells better where it is.
            takenOrWaiting.erase({place.x, place.y});
            continue;
        }
        add(place, cell->shape, cell->strengths);
        for (const cv::Point step :
             {cv::Point(1, 0), {0, 1}, {-1, 0}, {0, -1}, {1, 1}, {-1, 1}, {-1, -1}, {1, -1}})
            if (takenOrWaiting.emplace(place.x + step.x, place.y + step.y).second)
                waiting.push_back(place + step);
    }
}

void GrownCells::add(cv::Point place, const CellShape& shape, const std::vector<float>& strengths) {
    constexpr int cellsThatSetStrength = 200;
    cells_.push_back({place, shape});
    bounds_ |= cv::Rect(place, cv::Size(1, 1));
    if (count() <= cellsThatSetStrength) {
        strengths_.insert(strengths_.end(), strengths.begin(), strengths.end());
        faintest_ = faintestLine(strengths_);
    }
}

/// Fits an affine map to the middles of the cells' sides, with most weight on the nearest cells.
CellShape GrownCells::expectedAt(cv::Point2f place) const {
    const auto squaredDistance = [&](const Cell& cell) {
        const cv::Point2f apart = cv::Point2f(cell.place) - place;
        return apart.dot(apart);
    };
    const float nearest = squaredDistance(std::ranges::min(cells_, {}, squaredDistance));
    const float spread = 3 + nearest;
    cv::Matx33d moments;
    cv::Matx32d targets;
    for (const Cell& cell : cells_) {
        const float remoteness = (squaredDistance(cell) - nearest) / spread;
        if (remoteness > 4)
            continue;
        const double weight = std::exp(-remoteness);
        for (const cv::Point2f side : {cv::Point2f(0.5, 0), {-0.5, 0}, {0, 0.5}, {0, -0.5}}) {
            const cv::Matx31d from(1, cell.place.x + side.x - place.x, cell.place.y + side.y - place.y);
            const cv::Point2f to = cell.shape.at(side.x, side.y);
            moments += from * from.t() * weight;
            targets += from * cv::Matx12d(to.x, to.y) * weight;
        }
    }
    const cv::Matx32f map = moments.inv() * targets;
    return {{map(0, 0), map(0, 1)}, {map(1, 0), map(1, 1)}, {map(2, 0), map(2, 1)}};
}

Lattice GrownCells::latticeOver(cv::Rect places) const {
    Lattice lattice{.width = places.width, .height = places.height};
    for (int row = 0; row <= places.height; ++row)
        for (int col = 0; col <= places.width; ++col)
            lattice.nodes.push_back(expectedAt({places.x + col - 0.5F, places.y + row - 0.5F}).centre);
    return lattice;
}

} // namespace cwh
