#include "vision/lattice_flanks.h"

#include "vision/quantile.h"

#include <algorithm>
#include <iterator>

namespace cwh {

namespace {

constexpr float flankReach = 0.12F;
constexpr float ruledEvenness = 0.6F;
constexpr float cleanEvenness = 0.7F;
constexpr float leastClutteredRoughness = 0.02F;
/// A side with no line is hidden if it has less than this share of the brightest side's light.
constexpr float hiddenRung = 0.82F;
constexpr float hiddenOutline = 0.5F;

bool runsAcross(Flank flank) {
    return flank == Flank::Top || flank == Flank::Bottom;
}

Lattice snappedOver(const LinePicture& picture, const GrownCells& cells, cv::Rect places) {
    Lattice lattice = cells.latticeOver(places);
    snapToLines(picture, lattice, flankReach, cells.faintest());
    return lattice;
}

std::vector<cv::Point> cellsOnFlank(cv::Rect places, Flank flank) {
    const cv::Point first(flank == Flank::Right ? places.br().x - 1 : places.x,
                          flank == Flank::Bottom ? places.br().y - 1 : places.y);
    std::vector<cv::Point> cells(runsAcross(flank) ? places.width : places.height);
    for (int i = 0; i < std::ssize(cells); ++i)
        cells[i] = first + (runsAcross(flank) ? cv::Point(i, 0) : cv::Point(0, i));
    return cells;
}

} // namespace

cv::Rect movedOut(cv::Rect places, Flank flank, int by) {
    (runsAcross(flank) ? places.height : places.width) += by;
    places.y -= flank == Flank::Top ? by : 0;
    places.x -= flank == Flank::Left ? by : 0;
    return places;
}

GridFlanks::GridFlanks(const LinePicture& picture, const GrownCells& cells)
    : picture_(picture), faintest_(cells.faintest()),
      places_(cells.bounds() - cv::Point(1, 1) + cv::Size(2, 2)),
      lattice_(snappedOver(picture, cells, places_)), sides_(picture, lattice_, flankReach) {
    std::vector<float> roughnesses;
    for (int row = 1; row + 1 < places_.height; ++row)
        for (int col = 1; col + 1 < places_.width; ++col)
            roughnesses.push_back(roughnessOf({col, row}));
    clutteredRoughness_ = std::max(leastClutteredRoughness, 3 * quantileOf(roughnesses, 0.6));
}

SeenFlank GridFlanks::look(cv::Rect places, Flank flank) const {
    const std::vector<cv::Point> cells = cellsOnFlank(places - places_.tl(), flank);
    SeenFlank seen{.room = roomBeyond(cells[cells.size() / 2], flank)};
    std::vector<SeenLine> rungs;
    std::vector<SeenLine> outline;
    for (const cv::Point cell : cells) {
        const std::array<SeenLine, 4> sides = sidesOf(cell);
        outline.push_back(sides[static_cast<int>(flank)]);
        if (cell != cells.front())
            rungs.push_back(sides[static_cast<int>(runsAcross(flank) ? Flank::Left : Flank::Top)]);
        const bool cluttered = roughnessOf(cell) > clutteredRoughness_;
        seen.clutter += cluttered / static_cast<double>(cells.size());
        seen.wholeCells += sides_.isWhole(cell.y, cell.x, faintest_);
        seen.cleanCells += !cluttered && std::ranges::all_of(sides, [&](const SeenLine& side) {
            return isRuled(side, cleanEvenness);
        });
    }
    // A dark row with no cell in it is a heading.
    seen.rungs = ruledShare(rungs, seen.cleanCells > 0 ? hiddenRung : 0);
    seen.outline = ruledShare(outline, hiddenOutline);
    return seen;
}

/// In the order of the flanks.
std::array<SeenLine, 4> GridFlanks::sidesOf(cv::Point cell) const {
    return {sides_.above(cell.y, cell.x), sides_.above(cell.y + 1, cell.x), sides_.leftOf(cell.y, cell.x),
            sides_.leftOf(cell.y, cell.x + 1)};
}

bool GridFlanks::isRuled(const SeenLine& line, float leastEvenness) const {
    return line.cropped || (line.strength >= faintest_ && line.evenness >= leastEvenness);
}

double GridFlanks::ruledShare(const std::vector<SeenLine>& lines, float hiddenShare) const {
    const float hiddenBelow = hiddenShare * std::ranges::max(lines, {}, &SeenLine::brightness).brightness;
    int ruled = 0;
    int bare = 0;
    for (const SeenLine& line : lines) {
        if (isRuled(line, ruledEvenness))
            ++ruled;
        else if (line.brightness >= hiddenBelow)
            ++bare;
    }
    // One line alone may be chance.
    return ruled / std::max(ruled + bare + 0.0, 2.0);
}

/// It is measured in the cell's margin, which letters and numbers leave mostly clear.
float GridFlanks::roughnessOf(cv::Point cell) const {
    constexpr float margin = 0.17F;
    const std::array corners{lattice_.node(cell.y, cell.x), lattice_.node(cell.y, cell.x + 1),
                             lattice_.node(cell.y + 1, cell.x + 1), lattice_.node(cell.y + 1, cell.x)};
    const auto inset = [&](int i) {
        return corners[i % 4] + (corners[(i + 2) % 4] - corners[i % 4]) * margin;
    };
    std::vector<float> changes;
    for (int i = 0; i < 4; ++i)
        std::ranges::copy(picture_.changesAlong(inset(i), inset(i + 1)), std::back_inserter(changes));
    return quantileOf(changes, 0.45);
}

double GridFlanks::roomBeyond(cv::Point cell, Flank flank) const {
    const cv::Point2f first = lattice_.node(cell.y, cell.x);
    const cv::Point2f second = lattice_.node(cell.y + runsAcross(flank), cell.x + !runsAcross(flank));
    const bool firstIsOuter = flank == Flank::Top || flank == Flank::Left;
    return picture_.distanceToEdge(firstIsOuter ? first : second) / cv::norm(second - first);
}

} // namespace cwh
