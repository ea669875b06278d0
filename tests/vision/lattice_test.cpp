#include "base/error.h"
#include "support/suite.h"
#include "vision/drawn_crossword.h"
#include "vision/lattice.h"

#include <opencv2/imgproc.hpp>

using namespace cwh;
using namespace cwh::test;

namespace {

const DrawnRows sevenBySix{"...#...", "...#...", ".......", ".......", "...#...", "...#..."};

/// It has 36 pixels to a cell, and runs from (50, 50) to (302, 266).
cv::Mat sevenBySixPage() {
    return drawCrossword(sevenBySix);
}

GridFrame roughFrameOf(int width, int height) {
    return {{{{44, 55}, {308, 46}, {297, 272}, {55, 261}}}, width, height};
}

QSize cellsAcross(const Lattice& lattice) {
    return {lattice.width, lattice.height};
}

bool isOnCrossing(const Lattice& lattice, int row, int col) {
    return cv::norm(lattice.node(row, col) - cv::Point2f(50 + 36 * col, 50 + 36 * row)) < 1.2;
}

} // namespace

class LatticeTest : public QObject {
    Q_OBJECT
private slots:
    void nodesLieOnTheCrossings() {
        const std::vector<Lattice> found = findLattices(sevenBySixPage());
        QCOMPARE(found.size(), 1U);
        QCOMPARE(cellsAcross(found[0]), QSize(7, 6));
        QVERIFY(isOnCrossing(found[0], 0, 0) && isOnCrossing(found[0], 3, 2) && isOnCrossing(found[0], 6, 7));
        QVERIFY(found[0].fit > 0.95);
        QCOMPARE(qRound(found[0].frame().corners[1].x), 302);
    }

    void aCurvedPhotographIsStraightened() {
        const cv::Mat photo = photographPage(sevenBySixPage(), {.degrees = -22, .bow = 0.04, .shadow = 0});
        const std::vector<Lattice> found = findLattices(photo);
        QCOMPARE(found.size(), 1U);
        const cv::Mat straight = straighten(photo, found[0], 20);
        QVERIFY(straight.size() == cv::Size(140, 120));
        QVERIFY(cv::mean(straight({62, 2, 16, 36}))[0] < 20);
        QVERIFY(cv::mean(straight({62, 42, 16, 16}))[0] > 190);
    }

    void aHeadingAndTextAreLeftOut() {
        cv::Mat page = sevenBySixPage();
        cv::rectangle(page, {50, 14}, {302, 50}, {});
        drawProse(page, {56, 20, 240, 26}, 26);
        drawProse(page, {0, 270, page.cols, 45}, 15);
        QCOMPARE(cellsAcross(findLattices(page).at(0)), QSize(7, 6));
    }

    void aHeavyRuleCloseByIsNotTheEdge() {
        cv::Mat page = sevenBySixPage();
        cv::rectangle(page, {10, 43}, {340, 44}, {}, cv::FILLED);
        const Lattice lattice = findLattices(page).at(0);
        QCOMPARE(cellsAcross(lattice), QSize(7, 6));
        QVERIFY(isOnCrossing(lattice, 0, 1));
    }

    void aGridThatIsCutOffComesSecond() {
        const cv::Mat larger = drawCrossword(DrawnRows(5, "......"), {.cell = 54, .margin = 23});
        cv::Mat page;
        cv::hconcat(sevenBySixPage(), larger.colRange(0, 23 + 54 * 4 + 27), page);
        const std::vector<Lattice> found = findLattices(page);
        QCOMPARE(found.size(), 2U);
        QCOMPARE(cellsAcross(found[0]), QSize(7, 6));
        QVERIFY(!found[0].cutOff && found[1].cutOff);
    }

    void textAndBlankPicturesHaveNoGrid() {
        cv::Mat page(300, 420, CV_8UC3, cv::Scalar::all(255));
        QVERIFY(findLattices(page).empty());
        QVERIFY(findLattices(page({0, 0, 1, 1})).empty());
        drawProse(page, {10, 10, 400, 280}, 20);
        QVERIFY(findLattices(page).empty());
    }

    void aRoughFrameIsDrawnOntoTheLines() {
        const Lattice lattice = fitLattice(sevenBySixPage(), roughFrameOf(0, 0));
        QCOMPARE(cellsAcross(lattice), QSize(7, 6));
        QVERIFY(isOnCrossing(lattice, 0, 0) && isOnCrossing(lattice, 6, 7));
    }

    void aFrameMayTakePartOfAGrid() {
        const Lattice lattice =
            fitLattice(sevenBySixPage(), {{{{48, 52}, {160, 47}, {155, 197}, {53, 191}}}});
        QCOMPARE(cellsAcross(lattice), QSize(3, 4));
    }

    void aGivenSizeIsObeyedButFitsBadly() {
        const Lattice lattice = fitLattice(sevenBySixPage(), roughFrameOf(9, 5));
        QCOMPARE(cellsAcross(lattice), QSize(9, 5));
        QVERIFY(lattice.fit <= 0.5);
    }

    void aGridTooSmallToBeFoundIsMeasuredInItsFrame() {
        const Lattice lattice =
            fitLattice(drawCrossword({".....", "....."}), {{{{47, 52}, {233, 48}, {228, 125}, {52, 120}}}});
        QCOMPARE(cellsAcross(lattice), QSize(5, 2));
        QVERIFY(isOnCrossing(lattice, 1, 3));
    }

    void crossedCornersAreRefused() {
        QVERIFY_THROWS_EXCEPTION(Error,
                                 fitLattice(sevenBySixPage(), {{{{0, 0}, {90, 90}, {90, 0}, {0, 90}}}}));
    }
};

CWH_SUITE(LatticeTest)
#include "lattice_test.moc"
