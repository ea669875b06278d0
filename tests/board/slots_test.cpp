#include "board/grids.h"
#include "board/puzzle.h"
#include "support/suite.h"

using namespace cwh;
using namespace cwh::test;

namespace {

/// Tries every start and length, then numbers a slot by counting the starts up to its own.
std::vector<Slot> naiveSlots(const Grid& grid) {
    std::vector<Slot> found;
    for (const Direction direction : {Direction::Across, Direction::Down})
        for (const Position at : grid.positions())
            for (int length = 1; grid.isOpen(at.moved(direction, length - 1)); ++length)
                if (length > 1 && !grid.isOpen(at.moved(direction, -1)) &&
                    !grid.isOpen(at.moved(direction, length)))
                    found.push_back({at, direction, length});
    for (const Position at : grid.positions())
        if (std::ranges::count(found, at, &Slot::start) > 0)
            for (Slot& slot : found)
                slot.number +=
                    slot.start.row > at.row || (slot.start.row == at.row && slot.start.col >= at.col);
    return found;
}

} // namespace

class SlotsTest : public QObject {
    Q_OBJECT
private slots:
    void numberingAgreesWithANaiveOne() {
        Random random(2);
        for (int round = 0; round < 300; ++round) {
            const Grid grid = randomShape(random);
            const SlotMap map(grid);
            const std::vector<Slot> expected = naiveSlots(grid);
            QCOMPARE(map.all(), expected);
            for (const Position at : grid.positions()) {
                const auto starting = std::ranges::find(expected, at, &Slot::start);
                QCOMPARE(map.numberAt(at), starting == expected.end() ? 0 : starting->number);
                for (const Slot& slot : expected) {
                    const bool isInside = std::ranges::count(slot.cells(), at) == 1;
                    QCOMPARE(slot.contains(at), isInside);
                    QCOMPARE(map.slotAt(at, slot.direction) == slot, isInside);
                }
            }
        }
    }

    void nothingLiesOutsideTheGrid() {
        const SlotMap map(Grid(3, 3));
        QVERIFY(!map.slotAt({0, 3}, Direction::Across));
        QVERIFY(!map.indexAt({-1, 0}, Direction::Down));
    }

    void sizeIsLimited() {
        QCOMPARE(SlotMap(Grid(100, 100)).all().size(), 200U);
        CWH_VERIFY_CONTAINS(errorFrom([] { Grid(101, 5); }), "from 1 to 100");
        CWH_VERIFY_CONTAINS(errorFrom([] { Grid(5, 0); }), "5x0");
    }

    void resizingKeepsTheCorner() { QCOMPARE(gridOf({"A#", "cd"}).resized(3, 1), gridOf({"A#."})); }

    void patternsEscapeDigitsAndSymbols() {
        Grid grid = gridOf({"R2.$x"});
        grid[{0, 4}].answer = "XY";
        const Slot slot = slotNamed(grid, "1 Across");
        QCOMPARE(spell(grid, slot, Layer::Answers), "R2?$XY");
        QCOMPARE(slotPattern(grid, slot, Layer::Answers), "R[2]??XY");
        QCOMPARE(slotPattern(grid, slot, Layer::Guesses), "R[2]???");
    }

    void theSampleHasEightCluedEntries() {
        const Puzzle sample = samplePuzzle();
        const SlotMap map(sample.grid);
        std::string words;
        for (const Slot& slot : map.all()) {
            words += spell(sample.grid, slot, Layer::Answers) + ' ';
            QVERIFY(!sample.clue(slot).text.empty());
        }
        QCOMPARE(words, "HELLO AIM HELL MATE TOTAL EACH MIME EVE ");
        QCOMPARE(sample.clue(slotNamed(sample.grid, "2 Across")).text, "Friendly greeting");
    }
};

CWH_SUITE(SlotsTest)
#include "slots_test.moc"
