// Either-or arguments: the XY-wing, and simple colouring of a digit's conjugate pairs.
#include "logic/sudoku_techniques.h"

#include <fmt/format.h>

#include <algorithm>

namespace cwh::techniques {
namespace {

bool seesAny(int cell, const Candidates& candidates) {
    return std::ranges::any_of(candidates, [cell](CellDigit other) { return units::sees(cell, other.cell); });
}

/// The places of a digit that see a cell of each group.
Candidates seeingBoth(const Position& position, int digit, const Candidates& some, const Candidates& others) {
    Candidates found;
    for (int cell = 0; cell < sudokuCells; ++cell)
        if (position.has(cell, digit) && seesAny(cell, some) && seesAny(cell, others))
            found.push_back({cell, digit});
    return found;
}

/// All three cells have two candidates.
Finding xyWingAt(const Position& position, int pivot, int left, int right) {
    const PencilMarks& marks = position.marks;
    if ((marks[left] ^ marks[right]) != marks[pivot])
        return std::nullopt;
    const int x = lowestDigit(marks[pivot] & marks[left]);
    const int y = lowestDigit(marks[pivot] & marks[right]);
    const int z = lowestDigit(marks[left] & marks[right]);
    const Candidates removed = seeingBoth(position, z, {{left, z}}, {{right, z}});
    if (removed.empty())
        return std::nullopt;
    return SudokuStep{
        .technique = Technique::XyWing,
        .removed = removed,
        .pattern = {{pivot, x}, {pivot, y}},
        .otherColour = {{left, x}, {left, z}, {right, y}, {right, z}},
        .region = SudokuCells().set(pivot).set(left).set(right),
        .sentence = fmt::format("Cell {0} is {1} or {2}. If it is {1}, {3} is {5}; if it is {2}, {4} is {5}. "
                                "Either way, a cell that sees both {3} and {4} cannot be {5}: {6}.",
                                units::cellName(pivot), x, y, units::cellName(left), units::cellName(right),
                                z, removalOf(removed))};
}

/// Places of one digit, of which all of one colour are true and all of the other false.
using Colours = std::array<Candidates, 2>;

/// Colours a place, then recursively gives its conjugate-pair partners the opposite colour.
void paint(const Position& position, CellDigit place, int colour, Colours& colours, SudokuCells& painted) {
    painted.set(place.cell);
    colours[colour].push_back(place);
    for (const int unit : units::around(place.cell)) {
        const Nine places = position.placesOf(place.digit, unit);
        if (std::popcount(places) != 2)
            continue;
        for (const CellDigit& rival : position.within(unit, places, markOf(place.digit)))
            if (!painted[rival.cell])
                paint(position, rival, 1 - colour, colours, painted);
    }
}

SudokuStep colouringStep(const Colours& colours, const Candidates& removed, std::string_view reason) {
    SudokuStep step{.technique = Technique::SimpleColouring,
                    .removed = removed,
                    .pattern = colours[0],
                    .otherColour = colours[1]};
    for (const Candidates& colour : colours)
        for (const CellDigit& place : colour)
            step.region.set(place.cell);
    step.sentence = fmt::format(
        "Wherever {0} has just two places in a row, column or box, give them opposite colours: "
        "{0} is either in {1}, or in {2}. {3}: {4}.",
        removed.front().digit, listedCells(colours[0]), listedCells(colours[1]), reason, removalOf(removed));
    return step;
}

/// A colour that appears twice in a unit is false.
Finding colourWrap(const Colours& colours) {
    for (const Candidates& colour : colours)
        for (const CellDigit& a : colour)
            for (const CellDigit& b : colour)
                if (const std::optional<int> unit = units::shared(a.cell, b.cell); unit && a.cell < b.cell)
                    return colouringStep(
                        colours, colour,
                        fmt::format("Cells {} have one colour and share {}, so that colour is wrong",
                                    listedCells({a, b}), units::name(*unit)));
    return std::nullopt;
}

/// A place that sees both colours is false. If there is no colour wrap, such a place is always uncoloured.
Finding colourTrap(const Position& position, int digit, const Colours& colours) {
    const Candidates removed = seeingBoth(position, digit, colours[0], colours[1]);
    if (removed.empty())
        return std::nullopt;
    return colouringStep(colours, removed, "A cell that sees both colours cannot hold it");
}

} // namespace

Finding findXyWing(const Position& position) {
    for (int pivot = 0; pivot < sudokuCells; ++pivot) {
        if (position.choicesAt(pivot) != 2)
            continue;
        for (const int left : units::peers[pivot])
            for (const int right : units::peers[pivot])
                if (left < right && position.choicesAt(left) == 2 && position.choicesAt(right) == 2)
                    if (Finding step = xyWingAt(position, pivot, left, right))
                        return step;
    }
    return std::nullopt;
}

Finding findSimpleColouring(const Position& position) {
    for (int digit = 1; digit <= units::side; ++digit) {
        SudokuCells painted;
        for (int cell = 0; cell < sudokuCells; ++cell) {
            if (painted[cell] || !position.has(cell, digit))
                continue;
            Colours colours;
            paint(position, {cell, digit}, 0, colours, painted);
            if (Finding step = colourWrap(colours))
                return step;
            if (Finding step = colourTrap(position, digit, colours))
                return step;
        }
    }
    return std::nullopt;
}

} // namespace cwh::techniques
