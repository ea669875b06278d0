#include "vision/lattice_extent.h"

#include "vision/lattice_flanks.h"

#include <algorithm>

namespace cwh {

namespace {

constexpr double leastCompleteness = 0.7;
constexpr double sureCompleteness = 0.9;
constexpr double noticeableClutter = 0.3;
constexpr double clutterOfText = 0.75;
constexpr double leastRungShare = 0.6;
constexpr double leastOutlineShare = 0.75;
/// In cells. In less room, lines cannot be seen to run on past the outline.
constexpr double leastRoomToRunOn = 0.15;

/// How much a row or column looks like one of a grid: 1 if its lines are all there, and more with clean
/// cells.
double completenessOf(const SeenFlank& flank) {
    return (3 * (flank.rungs - flank.clutter) + flank.outline) / 4 + (flank.cleanCells >= 2 ? 1 : 0);
}

double hasWholeCell(const SeenFlank& flank) {
    return flank.wholeCells > 0 && flank.clutter < clutterOfText ? 1 : 0;
}

/// Takes off the worst outer row or column for as long as one scores too little.
cv::Rect withoutStrays(const GridFlanks& flanks, cv::Rect places, double (*score)(const SeenFlank&)) {
    while (std::min(places.width, places.height) > 2) {
        const auto scoreOf = [&](Flank flank) { return score(flanks.look(places, flank)); };
        const Flank worst = std::ranges::min(allFlanks, {}, scoreOf);
        if (scoreOf(worst) >= leastCompleteness)
            break;
        places = movedOut(places, worst, -1);
    }
    return places;
}

bool isOutlined(const GridFlanks& flanks, cv::Rect places) {
    return std::ranges::all_of(allFlanks, [&](Flank flank) {
        const SeenFlank seen = flanks.look(places, flank);
        return seen.outline >= leastOutlineShare || seen.room < 1;
    });
}

} // namespace

GridExtent findExtent(const LinePicture& picture, const GrownCells& cells) {
    const GridFlanks flanks(picture, cells);
    GridExtent extent{withoutStrays(flanks, cells.bounds(), completenessOf)};
    // A criss-cross has sparse outer rows of its own, and no outline.
    if (2 * extent.places.area() < cells.count() || !isOutlined(flanks, extent.places))
        extent.places = withoutStrays(flanks, cells.bounds(), hasWholeCell);
    // A screenshot that is cropped closely all round is not cut off.
    const bool hasMargins = std::ranges::count_if(allFlanks, [&](Flank flank) {
                                return flanks.look(extent.places, flank).room > 0.5;
                            }) >= 3;
    for (const Flank flank : allFlanks) {
        const cv::Rect larger = movedOut(extent.places, flank, 1);
        const SeenFlank beyond = flanks.look(larger, flank);
        const SeenFlank last = flanks.look(extent.places, flank);
        extent.inDoubt |= last.clutter > noticeableClutter ||
                          (last.cleanCells == 0 && completenessOf(last) < sureCompleteness);
        if (beyond.rungs < leastRungShare)
            continue;
        if (beyond.room < 0)
            extent.cutOff |= last.room > leastRoomToRunOn || hasMargins;
        else if (completenessOf(beyond) >= leastCompleteness)
            extent.places = larger;
        else
            extent.inDoubt |= beyond.clutter < noticeableClutter;
    }
    return extent;
}

} // namespace cwh
