#include "base/random.h"
#include "logic/sudoku_solver.h"
#include "support/suite.h"

#include <algorithm>

namespace cwh::test {
namespace {

std::vector<std::uint8_t> digitsThatFit(const Sudoku& grid, int cell) {
    std::vector<std::uint8_t> digits{1, 2, 3, 4, 5, 6, 7, 8, 9};
    const int corner = cell / 27 * 27 + cell % 9 / 3 * 3;
    for (int step = 0; step < 9; ++step)
        for (const int other : {cell / 9 * 9 + step, cell % 9 + step * 9, corner + step / 3 * 9 + step % 3})
            if (grid[other] != 0)
                std::erase(digits, grid[other]);
    return digits;
}

/// Up to two, by plain backtracking on the cell with fewest digits.
int countByBacktracking(Sudoku grid) {
    int best = -1;
    std::vector<std::uint8_t> fewest;
    for (int cell = 0; cell < sudokuCells && (best < 0 || fewest.size() > 1); ++cell) {
        if (grid[cell] != 0)
            continue;
        if (auto digits = digitsThatFit(grid, cell); best < 0 || digits.size() < fewest.size()) {
            best = cell;
            fewest = std::move(digits);
        }
    }
    int count = best < 0 ? 1 : 0;
    for (; count < 2 && !fewest.empty(); fewest.pop_back()) {
        grid[best] = fewest.back();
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
        if (const auto digits = digitsThatFit(grid, cell); !digits.empty())
            grid[cell] = random.pick(digits);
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
        std::ranges::generate(puzzles, [&] { return scatteredGivens(random, random.below(30)); });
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
