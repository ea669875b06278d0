#include "board/check.h"
#include "board/editing.h"
#include "board/grids.h"
#include "board/puzzle.h"
#include "support/suite.h"

using namespace cwh;
using namespace cwh::test;

namespace {

bool fitsAnAnimal(std::string_view pattern) {
    return std::ranges::any_of(std::array<std::string_view, 3>{"CAT", "COW", "DOG"},
                               [&](std::string_view word) {
                                   return std::ranges::equal(pattern, word, [](char wanted, char letter) {
                                       return wanted == '?' || wanted == letter;
                                   });
                               });
}

QStringList complaints(const Grid& grid, Layer layer) {
    QStringList lines;
    for (const Fault& fault : checkBoard(grid, layer, fitsAnAnimal))
        lines << QString::fromStdString(fault.message);
    return lines;
}

} // namespace

class CheckTest : public QObject {
    Q_OBJECT
private slots:
    void anAnswerOverrulesTheDictionary() {
        const Grid grid = gridOf({"emu"});
        const Slot slot = slotNamed(grid, "1 Across");
        QVERIFY(checkWord(grid, slot, "[e,m,u]", fitsAnAnimal));
        QVERIFY(!checkWord(grid, slot, "cat", fitsAnAnimal));
        QVERIFY(!checkWord(grid, slot, "e*mu", fitsAnAnimal));
    }

    void withoutAnAnswerAWordMustFitAndBeKnown() {
        Grid grid = gridOf({"C.."});
        const Slot slot = slotNamed(grid, "1 Across");
        QVERIFY(checkWord(grid, slot, "cat", fitsAnAnimal));
        for (const char* word : {"dog", "cxx", "cats", ""})
            QVERIFY2(!checkWord(grid, slot, word, fitsAnAnimal), word);
        grid[{0, 2}].guess = "W";
        QVERIFY(!checkWord(grid, slot, "cat", fitsAnAnimal));
    }

    void guessesAreHeldAgainstTheAnswers() {
        Grid grid = samplePuzzle().grid;
        QCOMPARE(complaints(grid, Layer::Guesses).filter("incomplete").size(), 8);
        for (const Position at : grid.positions())
            writeCell(grid, at, Layer::Guesses, grid[at].answer);
        QCOMPARE(complaints(grid, Layer::Guesses), QStringList());
        grid[{1, 1}].guess = "J";
        QCOMPARE(complaints(grid, Layer::Guesses),
                 QStringList{"2 Across: the J at row 1, column 1 is wrong"});
    }

    void answersAreHeldAgainstTheDictionary() {
        const QStringList expected{"2 Across: EMU is not in the dictionary", "4 Across: no word fits Q??",
                                   "3 Across: CAT repeats 1 Across", "Lone cell: row 0, column 20 is empty",
                                   "5 Across: D?? is incomplete"};
        QCOMPARE(complaints(gridOf({"cat#emu#cat#q..#d..#."}), Layer::Answers), expected);
    }

    void guessesWithoutAnswersAreHeldAgainstTheDictionary() {
        Grid grid(3, 1);
        addWord(grid, slotNamed(grid, "1 Across"), "emu", Layer::Guesses, Overwrite::No);
        QCOMPARE(complaints(grid, Layer::Guesses), QStringList{"1 Across: EMU is not in the dictionary"});
    }

    void anIncompleteEntryMarksItsEmptyCells() {
        const auto faults = checkBoard(gridOf({"CaT"}), Layer::Guesses, fitsAnAnimal);
        QCOMPARE(faults.size(), 1U);
        QCOMPARE(faults[0].cells, (std::vector<Position>{{0, 1}}));
    }
};

CWH_SUITE(CheckTest)
#include "check_test.moc"
