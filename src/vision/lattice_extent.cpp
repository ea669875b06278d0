#include "vision/lattice_extent.h"

#include "vision/lattice_sides.h"

#include <algorithm>
#include <array>

namespace cwh {

namespace {

enum class Flank { Top, Bottom, Left, Right };
constexpr std::array allFlanks{Flank::Top, Flank::Bottom, Flank::Left, Flank::Right};

constexpr int extentMargin = 2;
constexpr float extentReach = 0.12F;
/// A row of a grid has at least this share of the lines between its cells.
constexpr double leastRungShare = 0.55;
constexpr double leastOutlineShare = 0.75;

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

    /// Of the sides between the cells of the outermost row or column, the share that have a line.
    double rungShare(cv::Rect places, Flank flank) const {
        const cv::Rect strip = outermost(places, flank);
        const int count = strip.area() - 1;
        int seen = 0;
        for (int i = 1; i <= count; ++i)
            seen += isSeen(isLevel(flank) ? m_sides.leftOf(strip.y, strip.x + i)
                                          : m_sides.above(strip.y + i, strip.x));
        return seen / std::max<double>(count, 1);
    }

    double outlineShare(cv::Rect places, Flank flank) const {
        const cv::Rect strip = outermost(places, flank);
        int seen = 0;
        for (int i = 0; i < strip.area(); ++i)
            seen += isSeen(isLevel(flank) ? m_sides.above(strip.y + (flank == Flank::Bottom), strip.x + i)
                                          : m_sides.leftOf(strip.y + i, strip.x + (flank == Flank::Right)));
        return static_cast<double>(seen) / strip.area();
    }

    bool leavesPicture(cv::Rect places, Flank flank) const {
        const cv::Rect strip = outermost(places, flank);
        const cv::Point middle = (strip.tl() + strip.br() - cv::Point(1, 1)) / 2;
        return std::ranges::any_of(std::array{middle, middle + cv::Point(1, 1)}, [&](cv::Point node) {
            return m_picture.distanceToEdge(m_lattice.node(node.y, node.x)) < 0;
        });
    }

private:
    Lattice snapped(Lattice lattice) const {
        snapToLines(m_picture, lattice, extentReach, m_faintest);
        return lattice;
    }

    bool isSeen(const SeenLine& line) const { return line.strength >= m_faintest; }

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
        const auto rungs = [&](Flank flank) { return around.rungShare(places, flank); };
        const Flank emptiest = std::ranges::min(allFlanks, {}, rungs);
        if (rungs(emptiest) >= leastRungShare)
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
            return around.outlineShare(trimmed, flank) >= leastOutlineShare ||
                   around.leavesPicture(movedOut(trimmed, flank, 1), flank);
        });
    GridExtent extent{isOutlined ? trimmed : cells.bounds()};
    for (const Flank flank : allFlanks) {
        const cv::Rect larger = movedOut(extent.places, flank, 1);
        if (around.rungShare(larger, flank) < leastRungShare)
            continue;
        if (around.leavesPicture(larger, flank))
            extent.cutOff = true;
        else if (around.outlineShare(larger, flank) >= leastRungShare)
            extent.places = larger;
    }
    return extent;
}

} // namespace cwh
