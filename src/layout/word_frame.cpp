#include "layout/word_frame.h"

#include "board/statistics.h"

#include <algorithm>

namespace cwh {
namespace {

/// The cells in line with `at` that pass a test, as far as they go each way.
template <typename Test>
Slot runThrough(Position at, Direction direction, Test passes) {
    Slot run{.start = at, .direction = direction, .length = 1};
    for (; passes(run.start.moved(direction, -1)); ++run.length)
        run.start = run.start.moved(direction, -1);
    while (passes(run.cell(run.length)))
        ++run.length;
    return run;
}

/// False, with nothing changed, unless the cell and its open partners are all plain and empty.
bool blockWithPartners(Grid& grid, Position at, Symmetry symmetry) {
    std::vector<Position> cells = orbit(grid, at, symmetry);
    std::erase_if(cells, [&](Position cell) { return !grid.isOpen(cell); });
    if (std::ranges::any_of(cells, [&](Position cell) { return grid[cell] != Cell{}; }))
        return false;
    for (const Position cell : cells)
        grid[cell].kind = CellKind::Block;
    return true;
}

} // namespace

std::vector<Slot> typedWords(const Grid& grid) {
    const auto hasLetter = [&](Position at) { return grid.isOpen(at) && !grid[at].answer.empty(); };
    std::vector<Slot> words;
    for (const Position at : grid.positions())
        for (const Direction direction : {Direction::Across, Direction::Down}) {
            if (!hasLetter(at) || hasLetter(at.moved(direction, -1)))
                continue;
            const Slot run = runThrough(at, direction, hasLetter);
            // A square block of letters is read across.
            const int longestCrossing = direction == Direction::Across ? run.length : run.length - 1;
            const auto standsOut = [&](Position cell) {
                return runThrough(cell, turned(direction), hasLetter).length <= longestCrossing;
            };
            if (run.length >= shortestGoodEntry && std::ranges::any_of(run.cells(), standsOut))
                words.push_back(run);
        }
    return words;
}

std::optional<Grid> framed(Grid grid, const std::vector<Slot>& words, Symmetry symmetry) {
    for (const Slot& word : words)
        for (const Position end : {word.cell(-1), word.cell(word.length)})
            if (grid.isOpen(end)) {
                if (!grid[end].answer.empty())
                    return std::nullopt;
                grid[end] = {.kind = CellKind::Block};
            }
    for (const Position at : grid.positions())
        if (grid[at].kind == CellKind::Block && !blockWithPartners(grid, at, symmetry))
            return std::nullopt;
    return grid;
}

Grid withoutShortRuns(Grid grid, Symmetry symmetry) {
    const auto isShort = [&](Position at, Direction direction) {
        return runThrough(at, direction, [&](Position cell) { return grid.isOpen(cell); }).length <
               shortestGoodEntry;
    };
    for (bool changed = true; std::exchange(changed, false);)
        for (const Position at : grid.positions())
            if (grid.isOpen(at) && (isShort(at, Direction::Across) || isShort(at, Direction::Down)))
                changed |= blockWithPartners(grid, at, symmetry);
    return grid;
}

} // namespace cwh
