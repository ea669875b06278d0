// The pigeonhole principle: if N of nine sets have only N members in total, those are removed from the other
// sets. The sets are cells' digits (naked subsets), digits' places (hidden subsets) or lines' places (fish).
#include "logic/sudoku_techniques.h"

#include <fmt/format.h>

namespace cwh::techniques {
namespace {

using NineSets = std::array<Nine, units::side>;

struct Pigeonholes {
    Nine sets = 0;
    Nine members = 0;
};

Nine unionOf(const NineSets& sets, Nine chosen) {
    Nine members = 0;
    for (; chosen != 0; chosen &= chosen - 1)
        members |= sets[std::countr_zero(chosen)];
    return members;
}

/// Finds only those that eliminate a member from another set.
std::optional<Pigeonholes> findPigeonholes(const NineSets& sets, int size) {
    Nine small = 0;
    for (int index = 0; index < units::side; ++index)
        small |= (sets[index] != 0 && std::popcount(sets[index]) <= size) << index;
    for (Nine chosen = small; chosen != 0; chosen = (chosen - 1) & small) {
        if (std::popcount(chosen) != size)
            continue;
        const Nine members = unionOf(sets, chosen);
        if (std::popcount(members) == size && (unionOf(sets, allNine & ~chosen) & members) != 0)
            return Pigeonholes{chosen, members};
    }
    return std::nullopt;
}

std::string_view sizeWord(int size) {
    return size == 2 ? "two" : "three";
}

SudokuStep fishStep(const Position& position, int digit, int firstLine, Pigeonholes fish) {
    const int size = std::popcount(fish.sets);
    SudokuStep step{.technique = size == 2 ? Technique::XWing : Technique::Swordfish};
    for (int index = 0; index < units::side; ++index) {
        const bool isBase = fish.sets >> index & 1;
        if (isBase)
            step.region |= units::regionOf(firstLine + index);
        for (const CellDigit& candidate : position.within(firstLine + index, fish.members, markOf(digit)))
            (isBase ? step.pattern : step.removed).push_back(candidate);
    }
    const bool inRows = firstLine == units::firstRow;
    step.sentence =
        fmt::format("In {0} {1}, {2} fits only in {3} {4}. Those {0} use up the {2}s of these {5} {3}: {6}.",
                    inRows ? "rows" : "columns", listedNumbers(membersOf(fish.sets, 1)), digit,
                    inRows ? "columns" : "rows", listedNumbers(membersOf(fish.members, 1)), sizeWord(size),
                    removalOf(step.removed));
    return step;
}

} // namespace

Finding findNakedSubset(const Position& position, int size) {
    for (int unit = 0; unit < units::count; ++unit) {
        NineSets digits{};
        for (int place = 0; place < units::side; ++place)
            digits[place] = position.marks[units::cells[unit][place]];
        const std::optional<Pigeonholes> found = findPigeonholes(digits, size);
        if (!found)
            continue;
        SudokuStep step{.technique = size == 2 ? Technique::NakedPair : Technique::NakedTriple,
                        .removed = position.within(unit, allNine & ~found->sets, found->members),
                        .pattern = position.within(unit, found->sets, found->members),
                        .region = units::regionOf(unit)};
        step.sentence =
            fmt::format("The {} cells {} can hold only {}, so no other cell of {} can have those digits: {}.",
                        sizeWord(size), listedCells(step.pattern), listedDigits(step.pattern),
                        units::name(unit), removalOf(step.removed));
        return step;
    }
    return std::nullopt;
}

Finding findHiddenSubset(const Position& position, int size) {
    for (int unit = 0; unit < units::count; ++unit) {
        NineSets places{};
        for (int digit = 1; digit <= units::side; ++digit)
            places[digit - 1] = position.placesOf(digit, unit);
        const std::optional<Pigeonholes> found = findPigeonholes(places, size);
        if (!found)
            continue;
        SudokuStep step{.technique = size == 2 ? Technique::HiddenPair : Technique::HiddenTriple,
                        .removed = position.within(unit, found->members, allNine & ~found->sets),
                        .pattern = position.within(unit, found->members, found->sets),
                        .region = units::regionOf(unit)};
        step.sentence = fmt::format(
            "In {}, the digits {} fit only in {}, so those {} cells have no room for any other: {}.",
            units::name(unit), listedDigits(step.pattern), listedCells(step.pattern), sizeWord(size),
            removalOf(step.removed));
        return step;
    }
    return std::nullopt;
}

Finding findFish(const Position& position, int size) {
    for (int digit = 1; digit <= units::side; ++digit)
        for (const int firstLine : {units::firstRow, units::firstColumn}) {
            NineSets places{};
            for (int index = 0; index < units::side; ++index)
                places[index] = position.placesOf(digit, firstLine + index);
            if (const std::optional<Pigeonholes> fish = findPigeonholes(places, size))
                return fishStep(position, digit, firstLine, *fish);
        }
    return std::nullopt;
}

} // namespace cwh::techniques
