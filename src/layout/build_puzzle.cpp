#include "layout/build_puzzle.h"

#include "board/enumeration.h"
#include "board/markup.h"
#include "layout/criss_cross.h"
#include "layout/entry_cells.h"
#include "layout/themed_grid.h"

#include <algorithm>

namespace cwh {
namespace {

EntryProblem whyUnplaced(const BuildPlan& plan, std::size_t entry, const Grid& grid) {
    const CellTexts& cells = plan.request.entries[entry];
    const bool sharesLetter = std::ranges::any_of(
        grid, [&](const Cell& cell) { return std::ranges::count(cells, cell.answer) > 0; });
    const bool isLoner = plan.request.style == BuildStyle::CrissCross && !sharesLetter;
    return {.kind = isLoner ? EntryProblem::Kind::CrossesNothing : EntryProblem::Kind::NoRoom,
            .effect = EntryProblem::Effect::LeftOut,
            .entry = plan.answers[entry],
            .length = static_cast<int>(cells.size())};
}

/// The entries that the fill chose take theirs from the list's spelling, so that every clue has one.
void enumerateFill(Puzzle& puzzle, const SlotMap& map, const WordList& list) {
    for (const Slot& slot : map.all()) {
        const std::optional<WordId> word = list.find(spell(puzzle.grid, slot, Layer::Answers));
        const std::string spelling = word ? list.display(*word) : "";
        // Through a rebus, a word has more letters than cells.
        const bool fits = std::ssize(cellLetters(spelling, puzzle.grid.language())) == slot.length;
        puzzle.clues[slot.key()].enumeration =
            fits ? enumerationOf(spelling, puzzle.grid.language()) : std::to_string(slot.length);
    }
}

} // namespace

std::optional<BuiltGrid> buildGrid(const BuildPlan& plan, const std::stop_token& stop,
                                   const BuildProgress& progress) {
    if (plan.request.style == BuildStyle::CrissCross)
        return buildCrissCross(plan.request, stop);
    return buildThemedGrid(plan.request, stop, progress);
}

BuiltPuzzle dressGrid(const BuildPlan& plan, const BuiltGrid& grid) {
    const BuildRequest& request = plan.request;
    BuiltPuzzle built{{grid.fill.grid}};
    built.puzzle.grid.setLanguage(request.language);
    const SlotMap map(built.puzzle.grid);
    if (request.style == BuildStyle::British)
        enumerateFill(built.puzzle, map, request.words.list);
    for (std::size_t entry = 0; entry < plan.answers.size(); ++entry) {
        const ListedAnswer& answer = plan.answers[entry];
        if (!grid.places[entry]) {
            built.unplaced.push_back(whyUnplaced(plan, entry, grid.fill.grid));
            continue;
        }
        built.ownSlots.push_back(map.find(*grid.places[entry]).value());
        Clue clue{markupFromPlain(answer.clue)};
        if (request.style != BuildStyle::American)
            clue.enumeration = enumerationOfEntry(answer.spelling, request.language);
        if (clue != Clue())
            built.puzzle.clues[*grid.places[entry]] = std::move(clue);
    }
    built.crossings = static_cast<int>(std::ranges::count_if(built.puzzle.grid.positions(), [&](Position at) {
        return map.indexAt(at, Direction::Across) && map.indexAt(at, Direction::Down);
    }));
    return built;
}

} // namespace cwh
