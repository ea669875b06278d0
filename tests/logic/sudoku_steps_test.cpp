#include "logic/sudoku_generator.h"
#include "logic/sudoku_units.h"
#include "support/suite.h"

#include <QProcess>
#include <QStandardPaths>

#include <algorithm>
#include <set>

using namespace cwh;

namespace {

constexpr int puzzlesPerLevel = 250;

/// Whether the step mentions only existing candidates, changes something, and agrees with the solution.
bool isValidStep(const SudokuStep& step, const PencilMarks& marks, const Sudoku& solution) {
    const auto stands = [&](CellDigit c) { return (marks[c.cell] & markOf(c.digit)) != 0; };
    const auto isRight = [&](CellDigit c) { return solution[c.cell] == c.digit; };
    const bool hasRightEffect = step.placed
                                    ? isRight(*step.placed) && step.removed.empty()
                                    : !step.removed.empty() && std::ranges::none_of(step.removed, isRight);
    return hasRightEffect && !step.pattern.empty() && step.region.any() && step.sentence.ends_with('.') &&
           std::ranges::all_of(step.removed, stands) && std::ranges::all_of(step.pattern, stands) &&
           std::ranges::all_of(step.otherColour, stands);
}

/// The same puzzle transposed, with each digit d replaced by 10 - d.
Sudoku disguisedSudoku(const Sudoku& puzzle) {
    Sudoku other{};
    for (int cell = 0; cell < sudokuCells; ++cell)
        other[cell % 9 * 9 + cell / 9] = puzzle[cell] == 0 ? 0 : 10 - puzzle[cell];
    return other;
}

} // namespace

class SudokuStepsTest : public QObject {
    Q_OBJECT

    std::vector<std::pair<Level, Sudoku>> generated_;
    std::set<Technique> used_;

    void checkExplanation(Sudoku grid) {
        const Sudoku solution = solveSudoku(grid).first;
        const Rating rating = rateSudoku(grid);
        PencilMarks marks = candidatesOf(grid);
        Technique hardest = Technique::NakedSingle;
        for (const SudokuStep& step : explainSudoku(grid)) {
            QVERIFY2(isValidStep(step, marks, solution), (sudokuText(grid) + ": " + step.sentence).c_str());
            used_.insert(step.technique);
            hardest = std::max(hardest, step.technique);
            applyStep(step, grid, marks);
        }
        QVERIFY(grid == solution);
        QVERIFY(marks == PencilMarks{});
        QVERIFY(rating == (Rating{levelOf(hardest), hardest}));
    }

private slots:
    void initTestCase() {
        for (const Level level : allLevels)
            for (int seed = 0; seed < puzzlesPerLevel; ++seed)
                generated_.emplace_back(level, generateSudoku(level, seed).value_or(Sudoku{}));
    }

    void generatedPuzzlesAreSymmetricAndOfTheirLevel() {
        std::set<Sudoku> solutions;
        for (const auto& [level, puzzle] : generated_) {
            QVERIFY(rateSudoku(puzzle).level == level);
            QVERIFY(std::equal(puzzle.begin(), puzzle.end(), puzzle.rbegin(),
                               [](int a, int b) { return (a == 0) == (b == 0); }));
            QVERIFY(level != Level::Easy || sudokuCells - std::ranges::count(puzzle, 0) >= 36);
            QVERIFY(solutions.insert(solveSudoku(puzzle).first).second);
        }
    }

    void qqwingFindsOneSolutionOfEach() {
        const QString program = QStandardPaths::findExecutable("qqwing");
        if (program.isEmpty())
            QSKIP("qqwing is not installed");
        QProcess qqwing;
        qqwing.start(program, {"--solve", "--count-solutions", "--one-line"});
        for (const auto& [level, puzzle] : generated_)
            qqwing.write((sudokuText(puzzle) + '\n').c_str());
        qqwing.closeWriteChannel();
        QVERIFY(qqwing.waitForFinished());
        QCOMPARE(qqwing.readAllStandardOutput().count("is unique"), std::ssize(generated_));
    }

    void aSeedGivesTheSamePuzzle() { QVERIFY(generateSudoku(Level::Easy, 0) == generated_.front().second); }

    void generatingStops() {
        std::stop_source source;
        source.request_stop();
        QVERIFY(!generateSudoku(Level::Hard, 1, source.get_token()));
    }

    void everyTechniqueOccursAndNoStepContradictsTheSolution() {
        for (const auto& [level, puzzle] : generated_)
            checkExplanation(puzzle);
        QCOMPARE(used_.size(), static_cast<std::size_t>(Technique::Trial) + 1);
    }

    // A finder that misses a pattern in one direction or for some digits fails here.
    void ratingIgnoresDisguise() {
        for (const auto& [level, puzzle] : generated_)
            QVERIFY2(rateSudoku(disguisedSudoku(puzzle)) == rateSudoku(puzzle), sudokuText(puzzle).c_str());
    }

    void hardestPuzzlesAdmitToASearch() {
        const QString folder = qEnvironmentVariable("CWH_REFERENCE_DIR");
        if (folder.isEmpty())
            QSKIP("CWH_REFERENCE_DIR is not set");
        const auto puzzles = parseSudokus(test::contentsOf(folder + "/logic/sudoku-hard.txt").toStdString());
        const auto admits = [](const SudokuStep& step) {
            return step.placed && step.sentence.find("full search") != std::string::npos;
        };
        for (int index = 0; index < 10; ++index) {
            checkExplanation(puzzles.at(index));
            QVERIFY(std::ranges::any_of(explainSudoku(puzzles.at(index)), admits));
        }
    }

    void hintsFollowTheExplanation() {
        Sudoku grid = generated_.back().second;
        PencilMarks marks = candidatesOf(grid);
        for (const SudokuStep& step : explainSudoku(grid)) {
            QVERIFY(nextStep(grid, marks) == step);
            applyStep(step, grid, marks);
        }
        QVERIFY(!nextStep(grid, marks));
    }

    void noHintBuildsOnAMistake() {
        Sudoku grid = generated_.front().second;
        const int blank = std::ranges::find(grid, 0) - grid.begin();
        const int right = solveSudoku(grid).first[blank];
        PencilMarks marks = candidatesOf(grid);
        marks[blank] &= ~markOf(right);
        QVERIFY(!nextStep(grid, marks));
        grid[blank] = right % 9 + 1;
        QVERIFY(!nextStep(grid, candidatesOf(grid)));
    }

    void aSentenceNamesThePlace() {
        Sudoku grid = solveSudoku(generated_.front().second).first;
        const int digit = std::exchange(grid[2 * 9 + 4], 0);
        QCOMPARE(explainSudoku(grid).at(0).sentence,
                 fmt::format("Every other digit is ruled out at row 3, column 5, so it must be {}.", digit));
        QCOMPARE(units::cellName(2 * 9 + 4), "r3c5");
        QCOMPARE(units::name(units::boxOf(2 * 9 + 4)), "the top middle box");
    }

    void refusesPuzzlesWithoutOneSolution() {
        CWH_VERIFY_CONTAINS(test::errorFrom([] { explainSudoku(Sudoku{}); }), "more than one solution");
        CWH_VERIFY_CONTAINS(test::errorFrom([] { rateSudoku(Sudoku{1, 1}); }), "no solution");
    }

    void parsesLevels() {
        for (const Level level : allLevels)
            QVERIFY(parseLevel(nameOf(level)) == level);
        QVERIFY(parseLevel("HARD") == Level::Hard);
        CWH_VERIFY_CONTAINS(test::errorFrom([] { parseLevel("fiendish"); }), "\"fiendish\" is not a level");
    }
};

CWH_SUITE(SudokuStepsTest)
#include "sudoku_steps_test.moc"
