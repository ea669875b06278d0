#include "support/suite.h"
#include "vision/sudoku_choice.h"

namespace cwh::test {
namespace {

const Sudoku classicSudoku =
    parseSudokus("53..7....6..195....98....6.8...6...34..8.3..17...2...6.6....28....419..5....8..79").front();

SudokuOdds certainOdds(const Sudoku& digits) {
    SudokuOdds odds{};
    for (int cell = 0; cell < sudokuCells; ++cell)
        odds[cell][digits[cell]] = 1;
    return odds;
}

/// The odds of the classic puzzle, but with some chance of another digit in one cell.
SudokuOdds oddsWithRival(int cell, int digit, float chance) {
    SudokuOdds odds = certainOdds(classicSudoku);
    odds[cell][classicSudoku[cell]] = 1 - chance;
    odds[cell][digit] = chance;
    return odds;
}

} // namespace

class SudokuChoiceTest : public QObject {
    Q_OBJECT

private slots:
    void doubtsNothingInASureReading() {
        const SudokuChoice choice = chooseSudoku(oddsWithRival(0, 6, 0.01F));
        QCOMPARE(choice.digits, classicSudoku);
        QVERIFY(choice.doubtful.none());
    }

    void marksAnUnsureDigit() {
        const SudokuChoice choice = chooseSudoku(oddsWithRival(0, 6, 0.3F));
        QCOMPARE(choice.digits, classicSudoku);
        QCOMPARE(choice.doubtful, SudokuCells().set(0));
    }

    void correctsAndMarksADigitThatClashes() {
        const SudokuChoice choice = chooseSudoku(oddsWithRival(1, 8, 0.99F));
        QCOMPARE(choice.digits, classicSudoku);
        QCOMPARE(choice.doubtful, SudokuCells().set(1));
    }

    void dropsAStainThatLeavesNoSolution() {
        const SudokuChoice choice = chooseSudoku(oddsWithRival(2, 1, 0.95F));
        QCOMPARE(choice.digits, classicSudoku);
        QCOMPARE(choice.doubtful, SudokuCells().set(2));
    }

    void keepsAMisprintAndMarksItsClash() {
        Sudoku misprinted = classicSudoku;
        misprinted[8] = 7;
        const SudokuChoice choice = chooseSudoku(certainOdds(misprinted));
        QCOMPARE(choice.digits, misprinted);
        QCOMPARE(choice.doubtful, SudokuCells().set(4).set(8));
    }

    void suspectsADigitThatLeavesNoSolution() {
        const SudokuChoice choice = chooseSudoku(oddsWithRival(2, 1, 1));
        QCOMPARE(choice.digits[2], 1);
        QVERIFY(choice.doubtful[2]);
    }

    void inventsNothingInAnEmptyGrid() {
        const SudokuChoice choice = chooseSudoku(certainOdds({}));
        QCOMPARE(choice.digits, Sudoku{});
        QVERIFY(choice.doubtful.none());
    }
};

CWH_SUITE(SudokuChoiceTest)

} // namespace cwh::test

#include "sudoku_choice_test.moc"
