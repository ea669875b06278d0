#include "library/library_item.h"

#include "board/markup.h"
#include "board/solving.h"
#include "formats/stated_date.h"
#include "library/dates.h"
#include "library/puzzle_facts.h"

#include <QFileInfo>

namespace cwh {
namespace {

QString plainField(const std::string& markup) {
    return QString::fromStdString(plainFromMarkup(markup)).simplified();
}

QString dateOfPuzzle(const Puzzle& puzzle, const QString& title, const QString& path) {
    QString stated = dateInField(statedDate(puzzle.origin));
    // A whole date from anywhere is better than a year, unless they disagree.
    for (const QString& text : {title, QFileInfo(path).completeBaseName()})
        if (QString found = dateInText(text); found.size() > stated.size() && found.startsWith(stated))
            return found;
    return stated;
}

} // namespace

LibraryItem itemOf(const Puzzle& puzzle, const QString& path) {
    return itemOf(puzzle, path, static_cast<int>(answeredClues(puzzle).size()));
}

LibraryItem itemOf(const Puzzle& puzzle, const QString& path, int clues) {
    LibraryItem item{.path = path,
                     .title = plainField(puzzle.about.title),
                     .author = plainField(puzzle.about.author),
                     .width = puzzle.grid.width(),
                     .height = puzzle.grid.height(),
                     .clues = clues,
                     .key = progressKey(puzzle),
                     .progress = solveStateOf(puzzle)};
    item.date = dateOfPuzzle(puzzle, item.title, path);
    // In a diagramless puzzle, the blocks are part of the solution.
    for (const Cell& cell : puzzle.grid)
        item.shape += cell.isOpen() || puzzle.diagramless ? '.' : cell.kind == CellKind::Block ? '#' : ' ';
    return item;
}

SolveState solveStateOf(const Puzzle& puzzle) {
    SolveState state{.seconds = puzzle.progress.seconds};
    int right = 0;
    for (const Position at : puzzle.grid.positions()) {
        const Cell& cell = puzzle.grid[at];
        if (!cell.isOpen() || cell.given)
            continue;
        ++state.cells;
        if (cell.guess.empty())
            continue;
        ++state.filled;
        right += !cell.answer.empty() && !isWrong(puzzle.grid, at) ? 1 : 0;
    }
    state.solved = state.cells > 0 && right == state.cells;
    return state;
}

} // namespace cwh
