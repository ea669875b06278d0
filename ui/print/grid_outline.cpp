#include "print/grid_outline.h"

#include "board/printed_clues.h"

#include <algorithm>

namespace cwh {
namespace {

/// A British lattice leaves up to about a third of its cells unused.
constexpr double leastUnusedShare = 0.4;

bool looksLikeCrissCross(const Puzzle& puzzle) {
    const Grid& grid = puzzle.grid;
    const auto count = [&](CellKind kind) { return std::ranges::count(grid, kind, &Cell::kind); };
    if (count(CellKind::Open) == 0 || !printedClues(puzzle, SlotMap(grid)).empty())
        return false;
    // Voids beside blocks give an ordinary crossword a shape.
    const auto blocks = static_cast<double>(count(CellKind::Block));
    return blocks == 0 || blocks >= leastUnusedShare * (blocks + static_cast<double>(count(CellKind::Open)));
}

} // namespace

GridOutline::GridOutline(const Puzzle& puzzle, PageLayout layout)
    : width_(puzzle.grid.width()),
      isCrissCross_(layout != PageLayout::Newspaper && looksLikeCrissCross(puzzle)),
      box_(0, 0, width_, puzzle.grid.height()) {
    for (const Cell& cell : puzzle.grid)
        drawn_.push_back(isCrissCross_ || cell.kind != CellKind::Void);
    if (isCrissCross_)
        cutAwayOutside(puzzle.grid);
}

void GridOutline::cutAwayOutside(const Grid& grid) {
    QRect used;
    std::vector<Position> reached;
    for (const Position at : grid.positions()) {
        if (grid.isOpen(at))
            used |= QRect(at.col, at.row, 1, 1);
        else if (!box_.contains(at.col, at.row, /*proper=*/true))
            reached.push_back(at);
    }
    while (!reached.empty()) {
        const Position at = reached.back();
        reached.pop_back();
        if (!isDrawn(at) || grid.isOpen(at))
            continue;
        drawn_[grid.indexOf(at)] = false;
        for (const Direction direction : {Direction::Across, Direction::Down})
            reached.insert(reached.end(), {at.moved(direction), at.moved(direction, -1)});
    }
    box_ = used;
}

} // namespace cwh
