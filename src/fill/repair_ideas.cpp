#include "fill/repair_ideas.h"

#include "board/editing.h"
#include "board/statistics.h"

#include <algorithm>
#include <set>

namespace cwh {
namespace {

void addLetterIdeas(std::vector<Repair>& ideas, const Grid& grid, const std::vector<Position>& lettered) {
    for (const Position at : lettered)
        ideas.push_back(clearing(grid, Repair::Kind::ClearLetter, {at}));
}

/// Keeps the letters that belong to a complete crossing entry.
void addEntryIdeas(std::vector<Repair>& ideas, const Grid& grid, const std::vector<Position>& lettered) {
    const SlotMap map(grid);
    for (const Slot& slot : map.all()) {
        if (std::ranges::none_of(lettered, [&](Position at) { return slot.contains(at); }))
            continue;
        std::vector<Position> cells = letteredCells(grid, {slot});
        std::erase_if(cells, [&](Position at) {
            const auto crossing = map.slotAt(at, turned(slot.direction));
            return crossing && isFull(grid, *crossing, Layer::Answers);
        });
        if (cells.size() < 2)
            continue;
        ideas.push_back(clearing(grid, Repair::Kind::ClearEntry, std::move(cells)));
        ideas.back().slot = slot;
    }
}

/// The length of the run of open cells through a cell, if that is too short for a good entry; else 0.
int shortRun(const Grid& grid, const SlotMap& map, Position at, Direction direction) {
    const int length = map.slotAt(at, direction).value_or(Slot{.length = 1}).length;
    return grid.isOpen(at) && length < shortestGoodEntry ? length : 0;
}

bool keepsGoodShape(const Grid& before, const Grid& after) {
    const SlotMap mapBefore(before);
    const SlotMap mapAfter(after);
    for (const Position at : after.positions()) {
        for (const Direction direction : {Direction::Across, Direction::Down}) {
            const int run = shortRun(after, mapAfter, at, direction);
            if (run != 0 && run != shortRun(before, mapBefore, at, direction))
                return false;
        }
    }
    const auto cutOff = [](const Grid& grid) {
        return std::ranges::count(lintGrid(grid), GridWarning::Kind::Disconnected, &GridWarning::kind);
    };
    return cutOff(after) <= cutOff(before);
}

void addBlockIdeas(std::vector<Repair>& ideas, const FillRequest& request,
                   const std::vector<Slot>& conflict) {
    const Grid& grid = request.grid;
    std::set<Position> tried;
    for (const Slot& slot : conflict) {
        for (const Position at : slot.cells()) {
            const std::vector<Position> cells = orbit(grid, at, request.symmetry);
            if (tried.contains(at) ||
                std::ranges::any_of(cells, [&](Position cell) { return !grid[cell].answer.empty(); }))
                continue;
            tried.insert(cells.begin(), cells.end());
            Repair idea{Repair::Kind::AddBlock, cells, grid};
            toggleBlock(idea.grid, at, request.symmetry);
            if (keepsGoodShape(grid, idea.grid))
                ideas.push_back(std::move(idea));
        }
    }
}

} // namespace

std::vector<Repair> repairIdeas(const FillRequest& request, const std::vector<Slot>& conflict) {
    std::vector<Repair> ideas;
    const std::vector<Position> lettered = letteredCells(request.grid, conflict);
    addLetterIdeas(ideas, request.grid, lettered);
    addEntryIdeas(ideas, request.grid, lettered);
    addBlockIdeas(ideas, request, conflict);
    std::ranges::stable_sort(ideas, {},
                             [](const Repair& idea) { return std::pair(idea.cells.size(), idea.kind); });
    if (request.words.filter.minScore)
        ideas.push_back({Repair::Kind::LowerScores, {}, request.grid});
    return ideas;
}

Repair clearing(const Grid& grid, Repair::Kind kind, std::vector<Position> cells) {
    Repair idea{kind, std::move(cells), grid};
    for (const Position at : idea.cells)
        writeCell(idea.grid, at, Layer::Answers, {});
    return idea;
}

std::vector<Position> letteredCells(const Grid& grid, const std::vector<Slot>& entries) {
    std::set<Position> cells;
    for (const Slot& slot : entries)
        for (const Position at : slot.cells())
            if (!grid[at].answer.empty())
                cells.insert(at);
    return {cells.begin(), cells.end()};
}

} // namespace cwh
