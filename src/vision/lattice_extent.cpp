#include "vision/lattice_extent.h"

#include "vision/lattice_sides.h"

#include <algorithm>
#include <array>
#include <vector>

namespace cwh {

namespace {

enum class Flank { Top, Bottom, Left, Right };
constexpr std::array allFlanks{Flank::Top, Flank::Bottom, Flank::Left, Flank::Right};

constexpr int extentMargin = 2;
constexpr float extentReach = 0.12F;
constexpr float leastRuledEvenness = 0.45F;
constexpr double leastCompleteness = 0.7;
constexpr double leastRungShare = 0.6;
constexpr double leastOutlineShare = 0.75;
/// In cells. In less room, lines cannot be seen to run on past the outline.
constexpr double leastRoomToRunOn = 0.15;

bool isLevel(Flank flank) {
    return flank == Flank::Top || flank == Flank::Bottom;
}

cv::Rect movedOut(cv::Rect places, Flank flank, int by) {
    (isLevel(flank) ? places.height : places.width) += by;
    places.y -= flank == Flank::Top ? by : 0;
    places.x -= flank == Flank::Left ? by : 0;
    return places;
}

/// The lines in and around the grown cells.
class Surroundings {
public:
    Surroundings(const LinePicture& picture, const GrownCells& cells)
        : m_picture(picture), m_faintest(cells.faintest()),
          m_origin(cells.bounds().tl() - cv::Point(extentMargin, extentMargin)),
          m_lattice(snapped(
              cells.latticeOver({m_origin, cells.bounds().br() + cv::Point(extentMargin, extentMargin)}))),
          m_sides(picture, m_lattice, extentReach) {}

    /// The sides between the cells of the outermost row or column.
    std::vector<SeenLine> rungs(cv::Rect places, Flank flank) const {
        const cv::Rect strip = outermost(places, flank);
        std::vector<SeenLine> lines;
        for (int i = 1; i < strip.area(); ++i)
            lines.push_back(isLevel(flank) ? m_sides.leftOf(strip.y, strip.x + i)
                                           : m_sides.above(strip.y + i, strip.x));
        return lines;
    }

    std::vector<SeenLine> outline(cv::Rect places, Flank flank) const {
        const cv::Rect strip = outermost(places, flank);
        std::vector<SeenLine> lines(strip.area());
        for (int i = 0; i < strip.area(); ++i)
            lines[i] = isLevel(flank) ? m_sides.above(strip.y + (flank == Flank::Bottom), strip.x + i)
                                      : m_sides.leftOf(strip.y + i, strip.x + (flank == Flank::Right));
        return lines;
    }

    /// A side whose surroundings are darker than `hiddenBelow` is between blocks, and counts as ruled.
    double ruledShare(const std::vector<SeenLine>& lines, float hiddenBelow = 0) const {
        const auto isRuled = [&](const SeenLine& line) {
            return line.cropped || line.brightness < hiddenBelow ||
                   (line.strength >= m_faintest && line.evenness >= leastRuledEvenness);
        };
        return std::ranges::count_if(lines, isRuled) / std::max<double>(lines.size(), 1);
    }

    /// How much the outermost row or column looks like part of a grid, from 0 to 1.
    double completeness(cv::Rect places, Flank flank) const {
        const std::vector<SeenLine> between = rungs(places, flank);
        const float paper = std::ranges::max(between, {}, &SeenLine::brightness).brightness;
        return (2 * ruledShare(between, 0.8F * paper) + ruledShare(outline(places, flank), 0.5F * paper)) / 3;
    }

    /// How far the middle of the outline is from the picture's edge, in cells.
    double roomBeyond(cv::Rect places, Flank flank) const {
        const cv::Rect strip = outermost(places, flank);
        const cv::Point cell = (strip.tl() + strip.br() - cv::Point(1, 1)) / 2;
        const cv::Point2f first = m_lattice.node(cell.y, cell.x);
        const cv::Point2f second = m_lattice.node(cell.y + isLevel(flank), cell.x + !isLevel(flank));
        const bool firstIsOuter = flank == Flank::Top || flank == Flank::Left;
        return m_picture.distanceToEdge(firstIsOuter ? first : second) / cv::norm(second - first);
    }

private:
    Lattice snapped(Lattice lattice) const {
        snapToLines(m_picture, lattice, extentReach, m_faintest);
        return lattice;
    }

    cv::Rect outermost(cv::Rect places, Flank flank) const {
        const Flank opposite = allFlanks[static_cast<int>(flank) ^ 1];
        return movedOut(places, opposite, 1 - (isLevel(flank) ? places.height : places.width)) - m_origin;
    }

    const LinePicture& m_picture;
    float m_faintest;
    cv::Point m_origin;
    Lattice m_lattice;
    LatticeSides m_sides;
};

/// Takes off the emptiest outer row or column for as long as one is too empty.
cv::Rect withoutStrays(const Surroundings& around, cv::Rect places) {
    while (std::min(places.width, places.height) > 2) {
        const auto completeness = [&](Flank flank) { return around.completeness(places, flank); };
        const Flank emptiest = std::ranges::min(allFlanks, {}, completeness);
        if (completeness(emptiest) >= leastCompleteness)
            break;
        places = movedOut(places, emptiest, -1);
    }
    return places;
}

} // namespace

GridExtent findExtent(const LinePicture& picture, const GrownCells& cells) {
    const Surroundings around(picture, cells);
    const cv::Rect trimmed = withoutStrays(around, cells.bounds());
    // A criss-cross has sparse outer rows of its own, and no outline.
    const bool isOutlined =
        2 * trimmed.area() > cells.count() && std::ranges::all_of(allFlanks, [&](Flank flank) {
            const std::vector<SeenLine> outline = around.outline(trimmed, flank);
            const float paper = std::ranges::max(outline, {}, &SeenLine::brightness).brightness;
            return around.ruledShare(outline, 0.5F * paper) >= leastOutlineShare ||
                   around.roomBeyond(trimmed, flank) < 1;
        });
    GridExtent extent{isOutlined ? trimmed : cells.bounds()};
    for (const Flank flank : allFlanks) {
        const cv::Rect larger = movedOut(extent.places, flank, 1);
        if (around.ruledShare(around.rungs(larger, flank)) < leastRungShare)
            continue;
        const double room = around.roomBeyond(extent.places, flank);
        if (room < 1)
            extent.cutOff |= room > leastRoomToRunOn;
        else if (around.ruledShare(around.outline(larger, flank)) >= leastOutlineShare)
            extent.places = larger;
    }
    return extent;
}

} // namespace cwh
