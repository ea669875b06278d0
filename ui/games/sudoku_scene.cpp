#include "games/sudoku_scene.h"

#include "logic/sudoku_units.h"
#include "services/qt_text.h"

#include <algorithm>

namespace cwh {
namespace {

int blanksOf(const Sudoku& grid) {
    return static_cast<int>(std::ranges::count(grid, 0));
}

SudokuScene silentScene(const SudokuState& state) {
    return {.givens = state.givens,
            .grid = state.grid,
            .marks = state.marks,
            .faults = clashingCells(state.grid)};
}

SudokuCaption captionOfStep(const SudokuStep& step) {
    QString name = qt(nameOf(step.technique));
    name[0] = name[0].toUpper();
    return {name, qt(step.sentence)};
}

} // namespace

SudokuScene SudokuScenes::playing(const SudokuState& state) {
    SudokuScene scene = silentScene(state);
    if (state.isSolved())
        scene.caption = {tr("✓ Solved"), tr("Every row, column and box contains 1 to 9."), "good"};
    else if (scene.faults.any())
        scene.caption = {tr("⚠ Digits clash"),
                         tr("Each circled digit is repeated in its row, column or box."), "bad"};
    else
        scene.caption = {
            tr("%1 to go").arg(blanksOf(state.grid)),
            tr("Choose a cell and type a digit. P turns the pencil on and off, and H gives a hint.")};
    return scene;
}

SudokuScene SudokuScenes::typingGivens(const SudokuState& state) {
    SudokuScene scene = playing(state);
    if (scene.faults.none())
        scene.caption = {tr("Givens: %1").arg(sudokuCells - blanksOf(state.givens)),
                         tr("Type the puzzle row by row, with 0 or a full stop for a blank. "
                            "Then choose Digits to play it.")};
    return scene;
}

SudokuScene SudokuScenes::verdict(const SudokuState& state, const SudokuAnswer& answer) {
    if (answer.count == Solutions::Several)
        return twoSolutions(state.givens, answer);
    SudokuScene scene = silentScene(state);
    if (answer.count == Solutions::One)
        scene.caption = {tr("One solution"), tr("No other grid fits these givens."), "good"};
    else
        scene.caption = {tr("⚠ No solution"),
                         clashingCells(state.givens).any()
                             ? tr("The circled givens clash.")
                             : tr("No givens clash, but every way to fill the blanks breaks a rule."),
                         "bad"};
    return scene;
}

SudokuScene SudokuScenes::wrongEntry(const SudokuState& state, int cell) {
    SudokuScene scene = silentScene(state);
    scene.faults = SudokuCells().set(cell);
    scene.caption = {tr("⚠ A wrong entry"),
                     tr("The %1 in %2 is not in the solution. Next Hint erases it.")
                         .arg(state.grid[cell])
                         .arg(placeOf(cell)),
                     "bad"};
    return scene;
}

SudokuScene SudokuScenes::hint(const SudokuState& state, const SudokuStep& step) {
    SudokuScene scene = silentScene(state);
    // A single can be seen from the digits alone, until an earlier hint has removed candidates.
    if (levelOf(step.technique) != Level::Easy || state.ruledOut != PencilMarks{})
        scene.marks = state.candidates();
    scene.step = step;
    scene.caption = captionOfStep(step);
    return scene;
}

SudokuScene SudokuScenes::watching(const Sudoku& givens, const SudokuBacktracking& search) {
    SudokuScene scene{.givens = givens, .grid = search.grid(), .caption = captionOf(search)};
    if (search.lastStep() == StepKind::Place)
        scene.step.placed = search.lastMove();
    else
        scene.struck = search.lastMove();
    if (const auto clash = search.clash())
        scene.faults.set(*clash);
    return scene;
}

SudokuScene SudokuScenes::watching(const Sudoku& givens, const SudokuReasoning& search) {
    SudokuScene scene{.givens = givens, .grid = search.grid(), .marks = search.candidates()};
    if (const SudokuStep* step = search.lastMove()) {
        scene.step = *step;
        scene.caption = captionOfStep(*step);
    } else if (search.lastStep()) {
        scene.caption = {tr("✓ Solved"), tr("Every cell is filled."), "good"};
    } else {
        scene.caption = {
            tr("Logical steps"),
            tr("Empty cells show their candidates. Each step uses the easiest technique that applies.")};
    }
    return scene;
}

QString SudokuScenes::placeOf(int cell) {
    return tr("row %1, column %2").arg(cell / units::side + 1).arg(cell % units::side + 1);
}

SudokuScene SudokuScenes::twoSolutions(const Sudoku& givens, const SudokuAnswer& answer) {
    SudokuScene scene{.givens = givens, .grid = answer.first};
    for (int cell = 0; cell < sudokuCells; ++cell) {
        if (answer.first[cell] != answer.second[cell])
            scene.rivals[cell] = answer.second[cell];
    }
    scene.caption = {
        tr("Several solutions"),
        tr("Two solutions differ in the %1 split cells: one has the upper digits, the other the lower.")
            .arg(sudokuCells - blanksOf(scene.rivals))};
    return scene;
}

SudokuCaption SudokuScenes::captionOf(const SudokuBacktracking& search) {
    if (search.lastStep() == StepKind::Solved)
        return {tr("✓ Solution %1").arg(search.tally().solutions),
                tr("Every cell is filled. The search continues, to look for another solution."), "good"};
    const auto move = search.lastMove();
    if (!move)
        return {tr("Backtracking"), tr("The search tries 1 to 9 in the blank with the fewest candidates, and "
                                       "goes back when none fits.")};
    const QString digit = QString::number(move->digit);
    const QString place = placeOf(move->cell);
    if (const auto clash = search.clash())
        return {tr("Reject"),
                tr("%1 cannot go in %2: there is one in %3.").arg(digit, place, placeOf(*clash))};
    if (search.lastStep() == StepKind::Place)
        return {tr("Place"), tr("%1 fits in %2, so the search continues.").arg(digit, place)};
    return {tr("Backtrack"), tr("Nothing is left to try after the %1 in %2.").arg(digit, place)};
}

} // namespace cwh
