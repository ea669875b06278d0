#include "scan/typeset_page.h"
#include "support/suite.h"

using namespace cwh;
using namespace cwh::test;

class ClueLayoutTest : public QObject {
    Q_OBJECT

    /// Across: 1, 4 and 5. Down: 1, 2 and 3.
    const std::vector<std::string_view> lattice_{".....", ".#.#.", ".....", ".#.#.", "....."};

private slots:
    void readsListsSideBySide() {
        // clang-format off
        const TypesetPage page(lattice_, {
            "ACROSS                 DOWN",
            "1  Last of the first   1  Fish & chips",
            "   4 letters (5)       2  Out of ___ (2,3)",
            "4  Fruit (5)           3  Tale of Watership",
            "5  Long way round         Down",
            "   (5)",
        });
        // clang-format on
        const ScannedPuzzle scanned = page.interpreted();
        QCOMPARE(cluesOf(scanned), "Last of the first 4 letters (5)|Fruit (5)|Long way round (5)|"
                                   "Fish & chips|Out of ___ (2,3)|Tale of Watership Down");
        QCOMPARE(doubtfulCluesOf(scanned), "");
        QVERIFY(scanned.doubtfulCells.empty());
        QCOMPARE(scanned.puzzle.clues.at({Direction::Down, {0, 0}}).text, "Fish &amp; chips");
        QCOMPARE(scanned.snippets.at({Direction::Across, {0, 0}}), (Snippet{0, {2, 24, 198, 66}}));
    }

    void followsOneListIntoTheNextWithoutHeadings() {
        // clang-format off
        const TypesetPage page(lattice_, {
            "1 Apple of my eye      in the spring",
            "4 Brook              2 Eagle",
            "5 Cloud              3 Fern",
            "1 Daisy that opens",
            "For answers to all these clues, see the next page",
        });
        // clang-format on
        QCOMPARE(cluesOf(page.interpreted()),
                 "Apple of my eye|Brook|Cloud|Daisy that opens in the spring|Eagle|Fern");
    }

    void joinsWrappedLinesThatDoNotHang() {
        // clang-format off
        const TypesetPage page(lattice_, {
            "Across", "1. Apple that is not", "yet ripe", "4. Brook crossed by", "12 Angry Men",
            "5. Cloud", "Down", "1. Daisy beside 4-", "Across", "2. Eagle", "3. Fern",
        });
        // clang-format on
        QCOMPARE(cluesOf(page.interpreted()),
                 "Apple that is not yet ripe|Brook crossed by 12 Angry Men|Cloud|"
                 "Daisy beside 4-Across|Eagle|Fern");
    }

    void readsCluesFromFurtherPages() {
        const std::vector<PageReading> pages{
            TypesetPage(lattice_, {"ACROSS", "1 Apple", "4 Brook"}),
            TypesetPage({}, {"5 Cloud", "DOWN", "1 Daisy", "2 Eagle", "3 Fern"})};
        const ScannedPuzzle scanned = interpretPages(pages);
        QCOMPARE(cluesOf(scanned), "Apple|Brook|Cloud|Daisy|Eagle|Fern");
        QCOMPARE(scanned.snippets.at({Direction::Down, {0, 0}}).page, 1);
    }

    void linksEntries() {
        // clang-format off
        const TypesetPage page(lattice_, {
            "ACROSS                       DOWN",
            "1, 5  Apple cloud (5,5)      1  Daisy (5)",
            "4     Brook (5)              2  Eagle (5)",
            "5     See 1                  3  Fern (5)",
        });
        // clang-format on
        const ScannedPuzzle scanned = page.interpreted();
        const Clue& head = scanned.puzzle.clues.at({Direction::Across, {0, 0}});
        QCOMPARE(head.text, "Apple cloud");
        QCOMPARE(head.continued, (std::vector<SlotKey>{{Direction::Across, {4, 0}}}));
        QCOMPARE(doubtfulCluesOf(scanned), "");
    }

    void leavesOutOtherPuzzlesAndSolutions() {
        // clang-format off
        const TypesetPage page(lattice_, {
            "ACROSS           ACROSS           DOWN",
            "1 Other (4)      1 Apple (5)      1 Daisy (5)",
            "3 Other (7)      4 Brook (5)      2 Eagle (5)",
            "5 Other (3)      5 Cloud (5)",
            "8 Other (6)", "", "", "",
            "2 Heron; 4 Ivory;",
            "3 Jelly; 5 Koala",
        }, 0.9);
        // clang-format on
        const ScannedPuzzle scanned = page.interpreted();
        QCOMPARE(cluesOf(scanned), "Apple (5)|Brook (5)|Cloud (5)|Daisy (5)|Eagle (5)|");
        QCOMPARE(scanned.fit.withoutClue, (std::vector<SlotKey>{{Direction::Down, {0, 4}}}));
        QVERIFY(scanned.fit.withoutEntry.empty());
    }

    void repairsAndMarksMisreadNumbersAndLengths() {
        // clang-format off
        const TypesetPage page(lattice_, {
            "ACR0SS             DOWN",
            "1. Apple [5)       X. Daisy (5)",
            "   Brook (5)       7. Eagle (5)",
            "5. Cloud (8)       3. Fern (23)",
        }, 0.9);
        // clang-format on
        const ScannedPuzzle scanned = page.interpreted();
        QCOMPARE(cluesOf(scanned), "Apple (5)|Brook (5)|Cloud (5)|Daisy (5)|Eagle (5)|Fern (2,3)");
        QCOMPARE(doubtfulCluesOf(scanned), "4 Across, 5 Across, 1 Down, 2 Down, 3 Down");
    }

    void neverRepairsExactText() {
        const ScannedPuzzle scanned =
            TypesetPage(lattice_, {"ACROSS", "1 Apple (8)", "3 Brook (5)", "5 Cloud (5)"}).interpreted();
        QCOMPARE(cluesOf(scanned), "Apple (8)||Cloud (5)|||");
        QCOMPARE(doubtfulCluesOf(scanned), "1 Across");
        QCOMPARE(scanned.fit.withoutEntry,
                 (std::vector<ListedClue>{{Direction::Across, {{3}}, "Brook (5)"}}));
    }

    void marksWordsThatOcrDoubted() {
        TypesetPage page(lattice_, {"ACROSS", "1 Apple", "4 Brook", "5 Clovd"}, 0.9);
        page.words.back().confidence = 0.4;
        QCOMPARE(doubtfulCluesOf(page.interpreted()), "5 Across");
    }

    void takesTheTitleAndTheAuthor() {
        TypesetPage page(lattice_,
                         {"", "", "", "", "", "", "", "", "by Ann Other", "ACROSS", "1 Apple", "4 Brook"});
        page.words.push_back({"GAZETTE", {0, 0, 400, 70}});
        page.words.push_back({"Q&A", {0, 150, 70, 185}});
        page.words.push_back({"Special", {82, 150, 230, 185}});
        const Metadata about = page.interpreted().puzzle.about;
        QCOMPARE(about.title, "Q&amp;A Special");
        QCOMPARE(about.author, "Ann Other");
    }

    void needsAGrid() {
        QCOMPARE(errorFrom([] { TypesetPage({}, {"1 Apple"}).interpreted(); }), "the page has no grid");
    }
};

CWH_SUITE(ClueLayoutTest)
#include "clue_layout_test.moc"
