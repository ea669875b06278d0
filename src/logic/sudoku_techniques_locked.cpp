// Locked candidates: if a digit's places in one unit all lie in a second unit, it is removed from the rest of
// the second.
#include "logic/sudoku_techniques.h"

#include <fmt/format.h>

namespace cwh::techniques {
namespace {

/// The places of `unit` that also lie in `other`.
Nine overlap(int unit, int other) {
    Nine places = 0;
    for (int place = 0; place < units::side; ++place)
        for (const int holder : units::around(units::cells[unit][place]))
            places |= (holder == other) << place;
    return places;
}

Finding lockedInto(const Position& position, Technique technique, int base, int cover) {
    const Nine inside = overlap(base, cover);
    if (inside == 0)
        return std::nullopt;
    const Nine restOfCover = allNine & ~overlap(cover, base);
    for (int digit = 1; digit <= units::side; ++digit) {
        const Nine places = position.placesOf(digit, base);
        if (places == 0 || (places & ~inside) != 0)
            continue;
        const Candidates removed = position.within(cover, restOfCover, markOf(digit));
        if (removed.empty())
            continue;
        return SudokuStep{
            .technique = technique,
            .removed = removed,
            .pattern = position.within(base, places, markOf(digit)),
            .region = units::regionOf(base) | units::regionOf(cover),
            .sentence = fmt::format(
                "In {0}, every place for {1} lies in {2}, so the rest of {2} cannot hold it: {3}.",
                units::name(base), digit, units::name(cover), removalOf(removed))};
    }
    return std::nullopt;
}

Finding findLocked(const Position& position, Technique technique) {
    const bool fromBox = technique == Technique::Pointing;
    for (int box = units::firstBox; box < units::count; ++box)
        for (int line = 0; line < units::firstBox; ++line)
            if (Finding step = lockedInto(position, technique, fromBox ? box : line, fromBox ? line : box))
                return step;
    return std::nullopt;
}

} // namespace

Finding findPointing(const Position& position) {
    return findLocked(position, Technique::Pointing);
}

Finding findClaiming(const Position& position) {
    return findLocked(position, Technique::Claiming);
}

} // namespace cwh::techniques
