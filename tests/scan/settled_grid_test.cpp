#include "scan/typeset_page.h"
#include "support/suite.h"

using namespace cwh;
using namespace cwh::test;

class SettledGridTest : public QObject {
    Q_OBJECT

    static constexpr Position corner{0, 0};

    /// The clues need a block in the corner.
    static TypesetPage pageWithCorner(double closed) {
        // clang-format off
        TypesetPage page({"....", "....", "....", "...."}, {
            "ACROSS           DOWN",
            "1 Ant (3)        1 Earl (4)",
            "4 Bear (4)       2 Fern (4)",
            "5 Crow (4)       3 Gull (4)",
            "6 Deer (4)       4 Hen (3)",
        });
        // clang-format on
        page.cell(corner).closed = closed;
        return page;
    }

private slots:
    void cluesOverruleAnUnsureCell() {
        const ScannedPuzzle scanned = pageWithCorner(0.2).interpreted();
        QCOMPARE(scanned.puzzle.grid[corner].kind, CellKind::Block);
        QCOMPARE(scanned.doubtfulCells, std::set{corner});
        QCOMPARE(cluesOf(scanned), "Ant (3)|Bear (4)|Crow (4)|Deer (4)|Earl (4)|Fern (4)|Gull (4)|Hen (3)");
    }

    void cluesOnlySpeakAgainstASureCell() {
        const ScannedPuzzle scanned = pageWithCorner(0).interpreted();
        QVERIFY(scanned.puzzle.grid.isOpen(corner));
        QCOMPARE(scanned.doubtfulCells, std::set{corner});
    }

    void nothingOverrulesTheUser() {
        const ScannedPuzzle scanned = pageWithCorner(0.7).interpreted({{corner, CellKind::Open}});
        QVERIFY(scanned.puzzle.grid.isOpen(corner));
        QVERIFY(!scanned.doubtfulCells.contains(corner));
    }

    void symmetryOverrulesAnUnsureCell() {
        TypesetPage page({"#......", ".#.#.#.", ".......", ".#.#.#.", ".......", ".#.#.#.", "......."}, {});
        page.cell({6, 6}).closed = 0.4;
        const ScannedPuzzle scanned = page.interpreted();
        QVERIFY(!scanned.puzzle.grid.isOpen({6, 6}));
        QCOMPARE(scanned.doubtfulCells, (std::set<Position>{{6, 6}}));
    }

    void copiesTheMarks() {
        TypesetPage page({"...", "...", "..#"}, {});
        page.cell(corner) = {.circled = true, .barBelow = true, .letter = 'Q'};
        page.cell({0, 2}) = {.barRight = true, .marksInDoubt = true};
        page.cell({2, 2}).isVoid = true;
        const ScannedPuzzle scanned = page.interpreted();
        const Grid& grid = scanned.puzzle.grid;
        QCOMPARE(grid[corner], (Cell{.guess = "Q", .style = {.circled = true, .barBelow = true}}));
        QCOMPARE((grid[{0, 2}]), Cell());
        QCOMPARE((grid[{2, 2}].kind), CellKind::Void);
        QCOMPARE(scanned.doubtfulCells, (std::set<Position>{{0, 2}}));
    }
};

CWH_SUITE(SettledGridTest)
#include "settled_grid_test.moc"
