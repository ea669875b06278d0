#include "base/text.h"
#include "solving/small_puzzle.h"
#include "solving/word_search.h"
#include "support/suite.h"

#include <ctime>

namespace cwh::test {

class RebusTest : public QObject {
    Q_OBJECT

    /// "SASHIMI 5 MI", or empty.
    static QString rebusFor(std::string_view clue, std::string_view pattern,
                            std::span<const int> given = {}) {
        const Knowledge& knowledge = shippedKnowledge();
        const auto rebus = findRebus(knowledge, clue, parsePattern(pattern), given);
        return rebus ? QString::fromStdString(fmt::format("{} {} {}", knowledge.words.gridForm(rebus->word),
                                                          rebus->position, rebus->letters))
                     : QString();
    }

private slots:
    void aBlankOrFilledCellMayHoldSeveralLetters() {
        QCOMPARE(rebusFor("Fish dish", "sashi?"), "SASHIMI 5 MI");
        QCOMPARE(rebusFor("Fish dish", "sashim"), "SASHIMI 5 MI");
        QCOMPARE(rebusFor("Fish dish", "?shimi"), "SASHIMI 0 SA");
        QCOMPARE(rebusFor("Fish dish (7)", "sa?mi"), "SASHIMI 2 SHI");
    }

    void weakSignsAreNoRebus() {
        QCOMPARE(rebusFor("Fish dish", "s?????"), "");
        QCOMPARE(rebusFor("Fish dish", "sush?"), "");
        QCOMPARE(rebusFor("Fish dish", "sashix"), "");
        QCOMPARE(rebusFor("Fish dish", "sashi*"), "");
        QCOMPARE(rebusFor("Fish dish (6)", "sashi?"), "");
        QCOMPARE(rebusFor("Capital of Norway", "sashi?"), "");
        QCOMPARE(rebusFor("", "sashi?"), "");
    }

    void aGivenLetterStaysAlone() {
        QCOMPARE(rebusFor("Fish dish", "sashim", std::array{5}), "");
        Puzzle puzzle = puzzleOf(std::array{"ABC"});
        puzzle.grid[{0, 0}].guess = "XY";
        puzzle.grid[{0, 2}].given = true;
        QCOMPARE(givenPositions(puzzle.grid, SlotMap(puzzle.grid).all().front()), std::vector{3});
    }

    void writingKeepsAnEarlierRebus() {
        Grid grid(5, 1);
        grid[{0, 0}].guess = "SA";
        writeWord(grid, SlotMap(grid).all().front(), "SASHIMI", Layer::Guesses, Rebus{{}, 5, "MI"});
        QStringList cells;
        for (const Cell& cell : grid)
            cells << QString::fromStdString(cell.guess);
        QCOMPARE(cells.join(' '), "SA S H I MI");
    }

    void theSearchListsItFirstButDoesNotCountIt() {
        const SearchResult result = searchWords({.knowledge = shippedKnowledge(),
                                                 .pattern = parsePattern("sashi?"),
                                                 .clue = "Fish dish",
                                                 .seeksRebus = true});
        QCOMPARE(result.words.gridForm(result.candidates.at(0).word), "SASHIMI");
        QCOMPARE(result.fitting(), 0);
    }

    void falseAlarmsAreRare_data() {
        QTest::addColumn<int>("blankEvery");
        QTest::newRow("all letters") << 1000;
        QTest::newRow("every fifth blank") << 5;
        QTest::newRow("every second blank") << 2;
    }

    void falseAlarmsAreRare() {
        const QString folder = qEnvironmentVariable("CWH_REFERENCE_DIR");
        if (folder.isEmpty())
            QSKIP("CWH_REFERENCE_DIR is not set");
        QFETCH(int, blankEvery);
        const std::string table = contentsOf(folder + "/clues/dev.tsv").trimmed().toStdString();
        int clues = 0;
        int alarms = 0;
        const std::clock_t start = std::clock();
        for (const std::string_view line : split(table, '\n')) {
            const std::vector<std::string_view> fields = split(line, '\t');
            std::string letters(fields.at(1));
            for (std::size_t at = clues++ % blankEvery; at < letters.size(); at += blankEvery)
                letters[at] = '?';
            alarms += rebusFor(fields[0], literalPattern(letters)).isEmpty() ? 0 : 1;
        }
        qInfo("%d false alarms in %d clues, %.1f ms a clue", alarms, clues,
              1000.0 * static_cast<double>(std::clock() - start) / CLOCKS_PER_SEC / clues);
        QVERIFY(200 * alarms <= clues);
    }
};

CWH_SUITE(RebusTest)

} // namespace cwh::test

#include "rebus_test.moc"
