#include "support/suite.h"
#include "vision/crossword_grid.h"
#include "vision/drawn_crossword.h"

#include <opencv2/imgproc.hpp>

#include <algorithm>

using namespace cwh;
using namespace cwh::test;

namespace {

const DrawnRows americanRows{"##...#", "#.....", "......", "......", ".....#", "#...##"};
const DrawnRows britishRows{"#.#.#.#", ".......", "#.#.#.#", "...#...", "#.#.#.#", ".......", "#.#.#.#"};

QString joinedRows(const DrawnRows& rows) {
    QStringList lines;
    for (const std::string& row : rows)
        lines << QString::fromStdString(row);
    return lines.join('/');
}

QString rowsReadFrom(const cv::Mat& picture) {
    const std::optional<FoundCrossword> found = findCrossword(picture, std::nullopt);
    return found ? joinedRows(rowsSeenIn(found->grid)) : "no grid";
}

QString rowsWanted(const DrawnRows& rows) {
    return joinedRows(shapeOfRows(rows));
}

} // namespace

class CrosswordGridTest : public QObject {
    Q_OBJECT
private slots:
    void aCleanGridLeavesNoDoubt() {
        const SeenGrid grid = findCrossword(drawCrossword(britishRows), std::nullopt).value().grid;
        QCOMPARE(joinedRows(rowsSeenIn(grid)), rowsWanted(britishRows));
        QVERIFY(!grid.frameInDoubt);
        QVERIFY(std::ranges::none_of(grid.cells, [](const SeenCell& cell) {
            return cell.marksInDoubt || (cell.closed > 0.1 && cell.closed < 0.9);
        }));
    }

    void blocksMayBePaleColouredOrHatched() {
        QCOMPARE(rowsReadFrom(drawCrossword(americanRows, {.block = cv::Scalar::all(200)})),
                 rowsWanted(americanRows));
        QCOMPARE(rowsReadFrom(drawCrossword(americanRows, {.block = {40, 40, 220}})),
                 rowsWanted(americanRows));
        const DrawnRows hatched{"/....", ".....", "../..", ".....", "..../"};
        QCOMPARE(rowsReadFrom(drawCrossword(hatched)), rowsWanted(hatched));
    }

    void aShadowDarkerThanTheBlocksIsNoBlock() {
        const cv::Mat page = drawCrossword(britishRows, {.block = cv::Scalar::all(150)});
        QCOMPARE(rowsReadFrom(photographPage(page, {.shadow = 0.5})), rowsWanted(britishRows));
    }

    void writingAndShadingAreOpen() {
        const DrawnRows rows{"#.Ow.#", "sssss.", ".wOMw.", "..#W..", "w....O", "#.ww.#"};
        QCOMPARE(rowsReadFrom(drawCrossword(rows)), rowsWanted(rows));
    }

    void aCellBetweenShadedAndBlackIsInDoubt() {
        const cv::Mat page =
            drawCrossword({"#...#", ".....", "..s..", ".....", "#...#"}, {.shade = cv::Scalar::all(115)});
        const double closed = findCrossword(page, std::nullopt).value().grid.cells.at(12).closed;
        QVERIFY(closed > 0.25 && closed < 0.75);
    }

    void aScreenshotMayBeFaintAndFillThePicture() {
        QCOMPARE(rowsReadFrom(drawCrossword(americanRows, {.margin = 0, .line = cv::Scalar::all(215)})),
                 rowsWanted(americanRows));
    }

    void aThemeMayBeDark() {
        const DrawnRows rows{"#CAT#", "ROBOT", "..#..", ".....", "#...#"};
        for (const int line : {0, 150}) {
            const CrosswordLook look{.cell = 48,
                                     .paper = cv::Scalar::all(70),
                                     .line = cv::Scalar::all(line),
                                     .ink = cv::Scalar::all(240)};
            QCOMPARE(rowsReadFrom(drawCrossword(rows, look)), rowsWanted(rows));
        }
    }

    void barsAndCirclesAreRead() {
        const DrawnRows rows{"..r..o", "b..x..", ".o..b.", "r..r..", ".b..r.", "o.r..."};
        const cv::Mat page = drawCrossword(rows, {.cell = 48});
        QCOMPARE(rowsReadFrom(page), rowsWanted(rows));
        QCOMPARE(rowsReadFrom(photographPage(page, {.shadow = 0.2})), rowsWanted(rows));
    }

    void aWordBreakInABritishGridIsNoBar() {
        cv::Mat page = drawCrossword(britishRows);
        cv::line(page, {50 + 4 * 36, 50 + 36}, {50 + 4 * 36, 50 + 2 * 36}, {}, 3);
        QCOMPARE(rowsReadFrom(page), rowsWanted(britishRows));
    }

    void barePaperInACrissCrossIsVoid() {
        const DrawnRows rows{"_.____.", ".......", "_._.___", "_......", "_.___._", "_____._"};
        QCOMPARE(rowsReadFrom(drawCrossword(rows)), rowsWanted(rows));
    }

    void aLargerSudokuIsPassedOver() {
        cv::Mat page;
        cv::hconcat(drawCrossword(DrawnRows(9, "........."), {.cell = 30, .margin = 23}),
                    drawCrossword(americanRows), page);
        QCOMPARE(rowsReadFrom(page), rowsWanted(americanRows));
    }

    void aWrongSizePutsTheFrameInDoubt() {
        const GridFrame frame{{{{50, 50}, {266, 50}, {266, 266}, {50, 266}}}, 5, 5};
        const SeenGrid grid = findCrossword(drawCrossword(americanRows), frame).value().grid;
        QCOMPARE(grid.cells.size(), 25U);
        QVERIFY(grid.frameInDoubt);
    }
};

CWH_SUITE(CrosswordGridTest)
#include "crossword_grid_test.moc"
