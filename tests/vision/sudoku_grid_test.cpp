#include "drawn_cells.h"
#include "support/suite.h"
#include "vision/sudoku_grid.h"

namespace cwh::test {
namespace {

const char* const givens =
    "53..7....6..195....98....6.8...6...34..8.3..17...2...6.6....28....419..5....8..79";

DrawnCells printedSudoku(const cv::Scalar& colour = {}) {
    DrawnCells grid(9);
    for (int cell = 39; cell < 42; ++cell)
        grid.shade(cell, {220, 190, 170});
    // The sans-serif digits of OpenCV are pen strokes, and so look half handwritten.
    grid.print(givens, colour, cv::FONT_HERSHEY_TRIPLEX);
    return grid;
}

QString digitsFoundIn(const cv::Mat& picture, const std::optional<GridFrame>& frame = {}) {
    const std::optional<SeenSudoku> seen = findSudoku(picture, frame);
    return QString::fromStdString(seen ? sudokuText(seen->digits) : "no sudoku");
}

} // namespace

class SudokuGridTest : public QObject {
    Q_OBJECT

private slots:
    void readsAScreenshotWithoutDoubt() {
        const std::optional<SeenSudoku> seen = findSudoku(printedSudoku().picture, {});
        QVERIFY(seen);
        QCOMPARE(sudokuText(seen->digits), givens);
        QVERIFY(seen->doubtful.none());
    }

    void readsADarkScreenshotInAFrame() {
        const DrawnCells grid = printedSudoku();
        QCOMPARE(digitsFoundIn(~grid.picture, grid.lattice.frame()), givens);
    }

    void readsBlurredRedDigitsOnThinPaper() {
        cv::Mat picture = printedSudoku({60, 60, 220}).picture;
        cv::Mat back;
        cv::flip(printedSudoku().picture, back, 1);
        cv::addWeighted(picture, 0.6, back, 0.06, 20, picture);
        cv::GaussianBlur(picture, picture, {}, 2);
        QCOMPARE(digitsFoundIn(picture), givens);
    }

    void readsASudokuThatLiesOnItsSide() {
        cv::Mat picture;
        cv::rotate(printedSudoku().picture, picture, cv::ROTATE_90_CLOCKWISE);
        const std::optional<SeenSudoku> seen = findSudoku(picture, {});
        QVERIFY(seen);
        QCOMPARE(sudokuText(seen->digits), givens);
        QCOMPARE(qRound(seen->frame.corners[0].x / DrawnCells::pitch), 10);
        QCOMPARE(qRound(seen->frame.corners[0].y / DrawnCells::pitch), 1);
    }

    void leavesHandwritingOut() {
        DrawnCells grid = printedSudoku();
        grid.write("..46.8912.72...348");
        QCOMPARE(digitsFoundIn(grid.picture), givens);
    }

    void takesNoOtherGridForASudoku() { QCOMPARE(digitsFoundIn(DrawnCells(7).picture), "no sudoku"); }
};

CWH_SUITE(SudokuGridTest)

} // namespace cwh::test

#include "sudoku_grid_test.moc"
