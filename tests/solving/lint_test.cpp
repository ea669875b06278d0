#include "board/links.h"
#include "cli/wording.h"
#include "small_puzzle.h"
#include "support/suite.h"

using namespace cwh;
using namespace cwh::test;

class LintTest : public QObject {
    Q_OBJECT

    /// Answers past the end of `clues` get a harmless clue each.
    static Puzzle clued(const std::vector<const char*>& rows, const std::vector<Clue>& clues = {}) {
        Puzzle puzzle = puzzleOf(rows);
        const SlotMap map(puzzle.grid);
        for (std::size_t index = 0; index < map.all().size(); ++index)
            puzzle.clues[map.all()[index].key()] =
                index < clues.size() ? clues[index] : Clue{"Hint " + std::to_string(index)};
        return puzzle;
    }

    static Puzzle square(const std::vector<Clue>& clues) {
        return clued({squareRows.begin(), squareRows.end()}, clues);
    }

    static QStringList lint(const Puzzle& puzzle, Strictness strictness = Strictness::Usual,
                            Layer layer = Layer::Answers) {
        const Knowledge& knowledge = shippedKnowledge();
        QStringList lines;
        for (const Flaw& flaw : lintPuzzle(puzzle, layer, {.list = knowledge.words, .hasShipped = true},
                                           knowledge.definitions, strictness))
            lines << QString::fromStdString(cli::flawText(flaw));
        return lines;
    }

private slots:
    void soundPuzzlesOfEachStyleAreClean() {
        QCOMPARE(lint(square({})), QStringList());
        QCOMPARE(lint(clued({"CRANE", "H#L#V", "APPLE", "S#H#N", "MEANT"})), QStringList());
        QCOMPARE(lint(clued({"ZEBRA#", "##E###", "#OAK##", "#XR###"})), QStringList());
        QCOMPARE(lint(samplePuzzle()), QStringList());
    }

    void aStyleForbidsShortEntriesAndUncheckedCells() {
        QCOMPARE(lint(clued({"ABC#", "DEFG", "HIJ#"})),
                 QStringList{"Grid: the cell at row 1, column 3 is unchecked"});
        QCOMPARE(lint(clued({"#BC", "DEF", "GHI"})),
                 (QStringList{"1 Across: BC fills only 2 cells", "3 Down: DG fills only 2 cells"}));
        QCOMPARE(lint(clued({"AB###", "#CDE#", "###FG"})).size(), 4);
    }

    void findsFaultsInTheGrid() {
        QCOMPARE(lint(clued({"CAT#CAT"})),
                 (QStringList{"Grid: 3 cells are cut off from the rest, starting at row 0, column 4",
                              "2 Across: CAT repeats 1 Across"}));
        Puzzle puzzle = square({});
        puzzle.grid[{1, 1}].answer.clear();
        QCOMPARE(lint(puzzle), QStringList{"Grid: the cell at row 1, column 1 is empty"});
    }

    void oneWordTwiceIsAFaultButASharedWordIsMinor() {
        QCOMPARE(lint(clued({"EATS", "A###", "T###"})),
                 QStringList{"1 Down: EAT shares a word with 1 Across, EATS"});
        const Puzzle puzzle = clued({"HOTDOG", "O#####", "T#####", "T#####", "U#####", "B#####"});
        QCOMPARE(lint(puzzle), QStringList());
        QCOMPARE(lint(puzzle, Strictness::WithMinor).size(), 1);
    }

    void findsFaultsInTheClues() {
        const Puzzle puzzle = square({{"<i>Bats</i> do it"},
                                      {"Rock"},
                                      {"rock! (3)"},
                                      {" (3)"},
                                      {"Exist", "2,2"},
                                      {.text = "X", .isDraft = true}});
        QCOMPARE(lint(puzzle),
                 (QStringList{"1 Across: the clue gives away its answer, BAT: \"Bats\"",
                              "5 Across: the clue repeats that of 4 Across: \"rock!\"",
                              "2 Down: the enumeration (2,2) does not add up to 3",
                              "1 Down: the clue is missing", "3 Down: the clue is still a draft"}));
    }

    void findsDeadReferences() {
        const std::map<std::string, std::string> cases{{"With 9-Down, a saying", "9 Down"},
                                                       {"2- and 4-Across", "2 Across"},
                                                       {"See 17 (3)", "17"},
                                                       {"See 12D", "12 Down"},
                                                       {"Like ?-Across", "? Across"},
                                                       {"See ?", "?"},
                                                       {"See 4 Across", ""},
                                                       {"In 1984, 4-Across", ""},
                                                       {"Apartment 9A", ""},
                                                       {"$50 down", ""},
                                                       {"I-76 across Ohio", ""},
                                                       {"Going where? Down", ""},
                                                       {"See 20 ships sail", ""}};
        for (const auto& [text, dead] : cases)
            QCOMPARE(lint(square({{text}})).join("").toStdString(),
                     dead.empty() ? ""
                                  : "1 Across: the clue refers to " + dead + ", but there is no such entry");
    }

    void aLinkedAnswerHasOneClueAndOneLength() {
        Puzzle puzzle = square({{"Cave dweller's metal", "3,3"}, {}, {}});
        const std::vector<Slot> entries = SlotMap(puzzle.grid).all();
        linkAnswer(puzzle, entries[0], {entries[1], entries[2]});
        QCOMPARE(lint(puzzle), QStringList{"1/4/5 Across: the enumeration (3,3) does not add up to 9"});
    }

    void aRebusMayCountAsCellsOrLetters() {
        for (const char* lengths : {"3", "5"}) {
            Puzzle puzzle = square({{"Hint", lengths}});
            puzzle.grid[{0, 0}].answer = "SPL";
            QCOMPARE(lint(puzzle), QStringList());
        }
    }

    void aSolverLearnsNothing() {
        const Puzzle puzzle = clued({"CAT", "A##", "T##"}, {{"Cat"}, {"Cat", "9"}});
        QCOMPARE(lint(puzzle).size(), 5);
        QCOMPARE(lint(puzzle, Strictness::WithMinor, Layer::Guesses), QStringList());
    }
};

CWH_SUITE(LintTest)
#include "lint_test.moc"
