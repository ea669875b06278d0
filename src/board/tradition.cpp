#include "board/tradition.h"

#include "board/editing.h"
#include "board/statistics.h"

#include <algorithm>

namespace cwh {
namespace {

bool hasSymmetricBlocks(const Grid& grid, Symmetry symmetry) {
    return std::ranges::all_of(grid.positions(), [&](Position at) {
        return std::ranges::all_of(orbit(grid, at, symmetry),
                                   [&](Position partner) { return grid.isOpen(partner) == grid.isOpen(at); });
    });
}

} // namespace

Tradition traditionOf(const Puzzle& puzzle) {
    const Grid& grid = puzzle.grid;
    const auto isPrinted = [](const auto& entry) { return entry.second.printedIn.has_value(); };
    if (!isEnglish(grid.language()) || std::ranges::any_of(puzzle.clues, isPrinted))
        return Tradition::Free;
    if (std::ranges::any_of(grid,
                            [](const Cell& cell) { return cell.style.barRight || cell.style.barBelow; }))
        return Tradition::British;
    // A lattice leaves over half of its cells unchecked, and a criss-cross more.
    constexpr int cellsPerSlip = 5;
    if (cellsPerSlip * std::ssize(uncheckedCells(grid, SlotMap(grid))) <=
        std::ranges::count_if(grid, &Cell::isOpen))
        return Tradition::American;
    return hasSymmetricBlocks(grid, Symmetry::HalfTurn) ? Tradition::British : Tradition::Free;
}

bool isEnglish(const Language& language) {
    return language.code().empty() ? language.isPlain() : language.code() == "en";
}

} // namespace cwh
