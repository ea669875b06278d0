#include "base/random.h"
#include "logic/sudoku_solver.h"
#include "support/suite.h"

#include <algorithm>
#include <bit>

namespace cwh::test {
namespace {

/// Bit n stands for the digit n.
unsigned digitsThatFit(const Sudoku& grid, int cell) {
    const std::uint8_t* digits = grid.data();
    const int corner = cell / 27 * 27 + cell % 9 / 3 * 3;
    unsigned taken = 0;
    for (int step = 0; step < 9; ++step)
        taken |= 1U << digits[cell / 9 * 9 + step] | 1U << digits[cell % 9 + step * 9] |
                 1U << digits[corner + step / 3 * 9 + step % 3];
    return 0b11'1111'1110U & ~taken;
}

/// Counts up to two solutions, by plain backtracking on the cell with the fewest candidates.
int countByBacktracking(Sudoku grid) {
    int best = -1;
    int fewest = 10;
    for (int cell = 0; cell < sudokuCells && fewest > 1; ++cell) {
        if (const int choices = grid[cell] == 0 ? std::popcount(digitsThatFit(grid, cell)) : fewest;
            choices < fewest) {
            best = cell;
            fewest = choices;
        }
    }
    if (best < 0)
        return 1;
    int count = 0;
    for (unsigned left = digitsThatFit(grid, best); count < 2 && left != 0; left &= left - 1) {
        grid[best] = std::countr_zero(left);
        count += countByBacktracking(grid);
    }
    return std::min(count, 2);
}

std::vector<SudokuAnswer> answersBy(decltype(solveSudokus)& solve, const std::vector<Sudoku>& puzzles) {
    std::vector<SudokuAnswer> answers(puzzles.size());
    solve(puzzles, answers);
    return answers;
}

bool completesPuzzle(const Sudoku& solution, const Sudoku& puzzle) {
    return clashingCells(solution).none() && std::ranges::equal(solution, puzzle, [](int digit, int given) {
               return digit != 0 && (given == 0 || given == digit);
           });
}

bool showsItsSolutions(const SudokuAnswer& answer, const Sudoku& puzzle) {
    if (answer.count == Solutions::Several &&
        (answer.first == answer.second || !completesPuzzle(answer.second, puzzle)))
        return false;
    return answer.count == Solutions::None || completesPuzzle(answer.first, puzzle);
}

Sudoku scatteredGivens(Random& random, int tries) {
    Sudoku grid{};
    for (; tries > 0; --tries) {
        const int cell = random.below(sudokuCells);
        if (const int digit = random.between(1, 9); (digitsThatFit(grid, cell) >> digit & 1) != 0)
            grid[cell] = digit;
    }
    return grid;
}

/// Part of a full grid, in which one cell may be wrong.
Sudoku thinnedGrid(Random& random) {
    Sudoku grid = solveSudoku(scatteredGivens(random, 7)).first;
    const float blanks = random.fraction() * 0.2F + (random.chance(0.8F) ? 0.5F : 0.0F);
    std::ranges::replace_if(
        grid, [&](int) { return random.chance(blanks); }, 0);
    if (random.chance(0.4F))
        grid[random.below(sudokuCells)] = static_cast<std::uint8_t>(random.between(1, 9));
    return grid;
}

} // namespace

class SudokuSolverTest : public QObject {
    Q_OBJECT
private slots:
    void agreesWithBacktracking() {
        Random random(1);
        std::vector<Sudoku> puzzles(1501);
        std::ranges::generate(puzzles, [&] { return thinnedGrid(random); });
        const auto together = answersBy(solveSudokus, puzzles);
        std::array<int, 3> seen{};
        for (std::size_t index = 0; index < puzzles.size(); ++index) {
            const Sudoku& puzzle = puzzles[index];
            const int expected = clashingCells(puzzle).any() ? 0 : countByBacktracking(puzzle);
            ++seen[expected];
            for (const SudokuAnswer& answer : {solveSudoku(puzzle), together[index]}) {
                QCOMPARE(static_cast<int>(answer.count), expected);
                QVERIFY2(showsItsSolutions(answer, puzzle), sudokuText(puzzle).c_str());
            }
        }
        QVERIFY(std::ranges::min(seen) > 100);
    }

    void portableCodeAgreesOnSparseGrids() {
        Random random(2);
        std::vector<Sudoku> puzzles(1000);
        std::ranges::generate(puzzles, [&] { return scatteredGivens(random, random.below(45)); });
        const auto wide = answersBy(solveSudokus, puzzles);
        const auto portable = answersBy(solveSudokusPortably, puzzles);
        for (std::size_t index = 0; index < puzzles.size(); ++index) {
            QVERIFY(showsItsSolutions(portable[index], puzzles[index]));
            QCOMPARE(portable[index].count, wide[index].count);
            QCOMPARE(portable[index].first, wide[index].first);
            QCOMPARE(portable[index].second, wide[index].second);
        }
    }

    void findsAContradictionAmongManyBlanks() {
        // The digits 1, 2 and 3 have only two cells in the first box.
        const Sudoku crowded = parseSudokus("...123... .4....... ..5...... 1........ 2........ 3........ "
                                            "......... ......... .........")
                                   .front();
        QVERIFY(clashingCells(crowded).none());
        QCOMPARE(solveSudoku(crowded).count, Solutions::None);
    }

    void solvesTheReferenceSets() {
        const QString folder = qEnvironmentVariable("CWH_REFERENCE_DIR");
        if (folder.isEmpty())
            QSKIP("CWH_REFERENCE_DIR is not set");
        for (const char* name : {"/logic/sudoku-17-clue.txt", "/logic/sudoku-hard.txt"}) {
            const auto puzzles = parseSudokus(contentsOf(folder + name).toStdString());
            QVERIFY(!puzzles.empty());
            const auto answers = answersBy(solveSudokus, puzzles);
            for (std::size_t index = 0; index < puzzles.size(); ++index) {
                QCOMPARE(answers[index].count, Solutions::One);
                QVERIFY(showsItsSolutions(answers[index], puzzles[index]));
            }
        }
    }
};

CWH_SUITE(SudokuSolverTest)

} // namespace cwh::test

#include "sudoku_solver_test.moc"
