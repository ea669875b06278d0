#include "base/random.h"
#include "base/text.h"
#include "board/statistics.h"
#include "layout/block_patterns.h"
#include "layout/motif_tally.h"
#include "support/suite.h"
#include "words/compile.h"

using namespace cwh;
using namespace cwh::test;

namespace {

bool pictureLiesAt(const Grid& grid, std::string_view picture, Position corner, Direction rowsRun) {
    for (const std::string_view line : split(picture, '/')) {
        for (int offset = 0; offset < std::ssize(line); ++offset) {
            const Position at = corner.moved(rowsRun, offset);
            const std::string_view fitting = grid.isOpen(at) ? ".?" : grid.contains(at) ? "X#?" : "#?";
            if (fitting.find(line[offset]) == std::string_view::npos)
                return false;
        }
        corner = corner.moved(turned(rowsRun));
    }
    return true;
}

int picturesByScanning(const Grid& grid, std::string_view picture) {
    int count = 0;
    for (int row = -2; row < grid.height(); ++row)
        for (int col = -2; col < grid.width(); ++col)
            for (const Direction direction : {Direction::Across, Direction::Down})
                count += pictureLiesAt(grid, picture, {row, col}, direction) ? 1 : 0;
    return count;
}

void verifyValidPattern(const Grid& grid, int side) {
    QCOMPARE(grid.width(), side);
    QCOMPARE(grid.height(), side);
    for (const Position at : grid.positions()) {
        QVERIFY((grid[at] == grid[{side - 1 - at.row, side - 1 - at.col}]));
        QVERIFY(grid[at].answer.empty());
    }
    for (const GridWarning& warning : lintGrid(grid))
        QCOMPARE(warning.kind, GridWarning::Kind::Unchecked);
}

} // namespace

class BlockPatternsTest : public QObject {
    Q_OBJECT

    FillWords words_ = accommodatingWords();

private slots:
    void tallyAgreesWithScanning() {
        Random random(2);
        for (const char* picture : {"#..#", "XXX", "##/../##", "?#?/#.."}) {
            Grid grid(7, 7);
            MotifTally tally(grid, {{picture}});
            for (int move = 0; move < 300; ++move) {
                const Position at = random.pick(grid.positions());
                tally.set(at, grid.isOpen(at));
                grid[at].kind = grid.isOpen(at) ? CellKind::Block : CellKind::Open;
                QCOMPARE(static_cast<int>(tally.penalty()), picturesByScanning(grid, picture));
            }
        }
    }

    void americanGridsAreFullyChecked() {
        const std::map<int, int> entryLimits{{3, 6}, {5, 10}, {8, 26}, {12, 54}, {15, 78}, {21, 140}};
        for (const auto& [side, limit] : entryLimits) {
            const Grid grid = generatePattern(side, GridStyle::American, words_, side).value_or(Grid(1, 1));
            verifyValidPattern(grid, side);
            QVERIFY(lintGrid(grid).empty());
            QVERIFY(statisticsOf(grid).entries <= limit);
            QVERIFY(side < 15 || statisticsOf(grid).blocks <= side * side / 5);
        }
    }

    void britishGridsCheckEveryOtherLetter() {
        for (const int side : {3, 5, 8, 12, 15, 21}) {
            const Grid grid = generatePattern(side, GridStyle::British, words_, side).value_or(Grid(1, 1));
            verifyValidPattern(grid, side);
            const SlotMap map(grid);
            const std::vector<Position> unchecked = lintGrid(grid).at(0).cells;
            QVERIFY(std::ssize(unchecked) * 3 >= statisticsOf(grid).openCells);
            for (const Position at : unchecked) {
                QVERIFY(map.indexAt(at, Direction::Across) || map.indexAt(at, Direction::Down));
                for (const Direction direction : {Direction::Across, Direction::Down})
                    QCOMPARE(std::ranges::count(unchecked, at.moved(direction)), 0);
            }
        }
    }

    void seedsDiffer() {
        for (const GridStyle style : {GridStyle::American, GridStyle::British})
            QVERIFY(generatePattern(15, style, words_, 1) != generatePattern(15, style, words_, 2));
    }

    void givesNothingThatItCannotFill() {
        const std::vector<WordEntry> few{{"cat"}, {"house"}};
        QVERIFY(!generatePattern(5, GridStyle::American, {.list = compileList(few)}, 1));
        QVERIFY(!generatePattern(2, GridStyle::American, words_, 1));
    }

    void stops() {
        const std::stop_source source;
        source.request_stop();
        QVERIFY(!generatePattern(15, GridStyle::American, words_, 1, source.get_token()));
    }
};

CWH_SUITE(BlockPatternsTest)
#include "block_patterns_test.moc"
#include "layout/sample_words.h"
