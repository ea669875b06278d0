#include "logic/sudoku_generator.h"
#include "logic/sudoku_search.h"
#include "logic/sudoku_units.h"
#include "support/suite.h"

#include <set>

using namespace cwh;

namespace {

Sudoku puzzleToWatch(int seed) {
    return generateSudoku(Level::Expert, seed).value_or(Sudoku{});
}

/// Whether the last step correctly describes the change from `before` to the current grid.
bool accountsForTheGrid(const SudokuBacktracking& search, Sudoku before) {
    const std::optional<CellDigit> move = search.lastMove();
    const std::optional<int> clash = search.clash();
    if (!move)
        return search.lastStep() == StepKind::Solved && !clash && search.grid() == before;
    if (search.lastStep() == StepKind::Reject)
        return clash && units::sees(*clash, move->cell) && before[*clash] == move->digit &&
               search.grid() == before;
    const bool placed = search.lastStep() == StepKind::Place;
    const int old = std::exchange(before[move->cell], placed ? move->digit : 0);
    return !clash && old == (placed ? 0 : move->digit) && search.grid() == before;
}

} // namespace

class SudokuSearchTest : public QObject {
    Q_OBJECT

private slots:
    void backtrackingFindsWhatTheSolverFinds() {
        for (int seed = 0; seed < 40; ++seed) {
            Sudoku puzzle = puzzleToWatch(seed);
            // Blanking or overwriting a cell gives some puzzles several solutions and some none.
            puzzle[seed] = seed % 2 == 0 ? 0 : seed % 9;
            SudokuBacktracking search(puzzle);
            std::set<Sudoku> found;
            for (Sudoku before = puzzle; search.advance(); before = search.grid()) {
                QVERIFY(accountsForTheGrid(search, before));
                if (search.lastStep() == StepKind::Solved)
                    QVERIFY(clashingCells(search.grid()).none() && found.insert(search.grid()).second);
            }
            const SudokuAnswer answer = solveSudoku(puzzle);
            QCOMPARE(std::min<int>(found.size(), 2), static_cast<int>(answer.count));
            QVERIFY(found.empty() || found.contains(answer.first));
            QVERIFY(search.grid() == puzzle);
            QVERIFY(!search.advance());
        }
    }

    void backtrackingStartsWhereTheChoiceIsLeast() {
        Sudoku puzzle{};
        for (int digit = 1; digit <= 8; ++digit)
            puzzle[71 + digit] = digit;
        SudokuBacktracking search(puzzle);
        while (search.advance() && search.lastStep() == StepKind::Reject) {
        }
        QVERIFY(search.lastMove() == (CellDigit{80, 9}));
        QCOMPARE(search.tally().rejections, 8U);
    }

    void clashingGivensLeaveNoStep() { QVERIFY(!SudokuBacktracking(Sudoku{5, 5}).advance()); }

    void aFullGridIsSolvedInOneStep() {
        const Sudoku full = solveSudoku(puzzleToWatch(1)).first;
        SudokuBacktracking backtracking(full);
        SudokuReasoning reasoning(full);
        for (Search* search : std::array<Search*, 2>{&backtracking, &reasoning}) {
            QVERIFY(search->advance() && search->lastStep() == StepKind::Solved);
            QVERIFY(!search->advance());
        }
    }

    void aCloneContinuesIdentically() {
        SudokuBacktracking search(puzzleToWatch(2));
        for (int step = 0; step < 100; ++step)
            search.advance();
        const std::unique_ptr<Search> bookmark = search.clone();
        while (search.advance()) {
        }
        QCOMPARE(bookmark->tally().steps, 100U);
        while (bookmark->advance()) {
        }
        QVERIFY(bookmark->tally() == search.tally());
    }

    void reasoningShowsEachMoveBeforeItsEffect() {
        Sudoku grid = puzzleToWatch(3);
        PencilMarks marks = candidatesOf(grid);
        SudokuReasoning search(grid);
        QVERIFY(!search.lastMove());
        for (const SudokuStep& step : explainSudoku(grid)) {
            QVERIFY(search.advance() && search.lastMove() && *search.lastMove() == step);
            QVERIFY(search.lastStep() == (step.placed ? StepKind::Place : StepKind::Reject));
            QVERIFY(search.grid() == grid && search.candidates() == marks);
            applyStep(step, grid, marks);
        }
        QVERIFY(search.advance() && search.lastStep() == StepKind::Solved);
        QVERIFY(search.grid() == grid && !search.lastMove());
        QVERIFY(!search.advance());
    }
};

CWH_SUITE(SudokuSearchTest)
#include "sudoku_search_test.moc"
