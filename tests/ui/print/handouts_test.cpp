#include "page_checks.h"
#include "print/output.h"
#include "samples.h"
#include "support/suite.h"

#include <QRegularExpression>

namespace cwh::test {
namespace {

std::vector<Page> handout(const Puzzle& puzzle, const PrintOptions& options) {
    return layOutFor(Medium::Pdf, puzzle, options);
}

QRectF boundsOf(const Page& page, const QString& start) {
    const auto line =
        std::ranges::find_if(page.lines, [&](const TextLine& each) { return each.text().startsWith(start); });
    return line == page.lines.end() ? QRectF() : line->bounds();
}

} // namespace

class HandoutsTest : public QObject {
    Q_OBJECT

private slots:
    void everyClueAppearsOnceWithoutOverlapWhateverTheShape() {
        for (unsigned seed = 0; seed < 16; ++seed) {
            std::mt19937 random(seed);
            const int longSide = 4 + static_cast<int>(random() % 36);
            const int shortSide = 3 + static_cast<int>(random() % 8);
            Puzzle puzzle = cluedPuzzle(longSide + shortSide, seed, seed % 3 == 0 ? 40 : 6);
            puzzle.grid = seed % 2 == 0 ? puzzle.grid.resized(longSide, shortSide)
                                        : puzzle.grid.resized(shortSide, longSide);
            for (const PageLayout layout : {PageLayout::Manuscript, PageLayout::Worksheet}) {
                const auto pages = handout(puzzle, {.layout = layout, .wordBank = true, .address = "A\nB"});
                QCOMPARE(textOf(pages).count(QRegularExpression(R"(c\d+x)")),
                         std::ssize(SlotMap(puzzle.grid).all()));
                for (const Page& page : pages) {
                    QCOMPARE(firstCollision(page), "");
                    QVERIFY(page.grid.isEmpty() || QRectF({}, page.size).contains(page.grid));
                }
            }
        }
    }

    void aManuscriptHasAddressGridAndAnswersBesideClues() {
        Puzzle puzzle = crissCross(CellKind::Void);
        puzzle.clues[{Direction::Across, {1, 1}}] = {"Whiskered swimmer", "3,4"};
        puzzle.clues[{Direction::Across, {3, 1}}] = {"Soaked"};
        const auto pages =
            handout(puzzle, {.layout = PageLayout::Manuscript, .address = "Ann <b>\nann@example.org"});
        QCOMPARE(pages.size(), 2);
        QVERIFY(pages[0].showsAnswers);
        QCOMPARE(textOf({pages[0]}), "Ann <b> ann@example.org Size: 7 × 5 Entries: 4 1 / 2");
        QCOMPARE(textOf({pages[1]}),
                 "ACROSS 1 Whiskered swimmer (3,4) CAT FISH 3 Soaked WET DOWN 1 COW 2 TOTEM 2 / 2");
        const QRectF first = boundsOf(pages[1], "CAT");
        QCOMPARE(first.top(), boundsOf(pages[1], "Whiskered").top());
        QCOMPARE(boundsOf(pages[1], "WET").topLeft(), first.topLeft() + QPointF(0, 2 * first.height()));
    }

    void aWorksheetHasItsBankOnRequestOrForWantOfClues() {
        Puzzle puzzle = crissCross(CellKind::Void);
        const auto sheet = [&](bool wordBank) {
            return textOf({handout(puzzle, {.layout = PageLayout::Worksheet, .wordBank = wordBank}).front()});
        };
        QCOMPARE(sheet(false), "Name Date WORD BANK CATFISH COW TOTEM WET");
        puzzle.clues[{Direction::Across, {3, 1}}] = {"Soaked"};
        QCOMPARE(sheet(false), "Name Date ACROSS 3 Soaked");
        QCOMPARE(sheet(true), "Name Date ACROSS 3 Soaked WORD BANK CATFISH COW TOTEM WET");
    }

    void aKeyHasItsOwnPageIfThereAreAnswers() {
        const auto pages = handout(cluedPuzzle(9, 1), {.layout = PageLayout::Worksheet});
        QCOMPARE(pages.size(), 2);
        QVERIFY(!pages[0].showsAnswers && pages[1].showsAnswers);
        QCOMPARE(textOf({pages[1]}), "Answer key Fish & Chips");
        QCOMPARE(handout({}, {.layout = PageLayout::Worksheet}).size(), 1);
    }

    void refusesWhatCannotBeMade() {
        CWH_VERIFY_CONTAINS(errorFrom([] { requirePrintable({}, {.layout = PageLayout::Manuscript}); }),
                            "no answers");
        CWH_VERIFY_CONTAINS(errorFrom([] { requirePrintable({}, {.wordBank = true}); }), "no answers");
        const PrintOptions wordy{.layout = PageLayout::Manuscript, .address = QString("line\n").repeated(11)};
        CWH_VERIFY_CONTAINS(errorFrom([&] { handout({}, wordy); }), "11 lines, and the limit is 10");
    }
};

CWH_SUITE(HandoutsTest)

} // namespace cwh::test

#include "handouts_test.moc"
