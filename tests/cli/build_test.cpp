#include "cli/run_cwh.h"
#include "formats/puzzle_file.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <QRegularExpression>
#include <QStringEncoder>

namespace cwh::test {

class BuildTest : public QObject {
    Q_OBJECT

    Terminal terminal_;

    static QJsonObject objectIn(const Outcome& outcome) {
        return QJsonDocument::fromJson(outcome.out.toUtf8()).object();
    }

    /// By answer.
    std::map<std::string, Clue> cluesIn(const QString& name) const {
        const Puzzle puzzle = loadPuzzle(terminal_.path(name)).puzzle;
        const SlotMap map(puzzle.grid);
        std::map<std::string, Clue> clues;
        for (const Slot& slot : map.all())
            clues[spell(puzzle.grid, slot, Layer::Answers)] = puzzle.clue(slot);
        return clues;
    }

private slots:
    void aSpreadsheetBecomesACrissCross() {
        QStringEncoder utf16(QStringConverter::Utf16LE, QStringConverter::Flag::WriteBom);
        terminal_.write("words.txt",
                        utf16(QString("Word\tClue\r\nCrème brûlée\tSweet, burnt\r\n\t\r\nice-cream\t"
                                      "\"Cold\r\nscoop\"\r\ntrifle\t\r\n")));
        const Outcome outcome = terminal_.run("build words.txt --style crisscross -o quiz.ipuz");
        QCOMPARE(outcome.err, "");
        QCOMPARE(outcome.exit, 0);
        QVERIFY(QRegularExpression("^[A-Z#\n]+$").match(outcome.out).hasMatch());
        const auto clues = cluesIn("quiz.ipuz");
        QCOMPARE(clues.size(), 3U);
        QVERIFY(clues.at("CREMEBRULEE") == Clue({"Sweet, burnt", "5,6"}));
        QVERIFY(clues.at("ICECREAM") == Clue({"Cold scoop", "3-5"}));
        const Grid grid = loadPuzzle(terminal_.path("quiz.ipuz")).puzzle.grid;
        QCOMPARE(std::ranges::count(grid, CellKind::Void, &Cell::kind), outcome.out.count('#'));
    }

    void aWordThatCrossesNothingIsNamed() {
        const Outcome outcome =
            terminal_.run("build - --style crisscross --json -o rest.ipuz", "apple\nfuzz\npear\nPEAR\n");
        QCOMPARE(outcome.exit, 1);
        CWH_VERIFY_CONTAINS(outcome.err, "standard input, line 2: left out: 'fuzz' crosses no other word");
        CWH_VERIFY_CONTAINS(outcome.err, "line 4: 'PEAR' repeats line 3");
        const QJsonObject result = objectIn(outcome);
        QCOMPARE(result["status"], "filled");
        QCOMPARE(result["left_out"].toArray().size(), 1);
        QCOMPARE(result["left_out"][0]["entry"], "fuzz");
        QCOMPARE(result["placed"][1]["word"], "PEAR");
        QCOMPARE(cluesIn("rest.ipuz").size(), 2U);
    }

    void aLanguageKeepsItsLettersApart() {
        QCOMPARE(terminal_.run("build - --style crisscross", "año\nnuez\n").exit, 0);
        QCOMPARE(terminal_.run("build - --style crisscross --language es", "año\nnuez\n").exit, 1);
    }

    void anAmericanGridHoldsItsThemeAndClues() {
        const Outcome outcome =
            terminal_.run("build - --size 7x7 --timeout 30 -o theme.ipuz", "rose,Thorny one\n");
        QCOMPARE(outcome.exit, 0);
        CWH_VERIFY_CONTAINS(outcome.err, "line 1: 'rose' has no partner");
        CWH_VERIFY_CONTAINS(outcome.err, "4 letters would pair it");
        QCOMPARE(outcome.lines().size(), 7);
        CWH_VERIFY_CONTAINS(outcome.out, "ROSE");
        QVERIFY(cluesIn("theme.ipuz").at("ROSE") == Clue({"Thorny one"}));
    }

    void aBritishGridNamesWhatItLeavesOut() {
        const Outcome outcome = terminal_.run("build - --style british --size 7x7 --timeout 30 -o brit.ipuz",
                                              "tea set\nmarmalade\n");
        QCOMPARE(outcome.exit, 0);
        CWH_VERIFY_CONTAINS(outcome.err, "line 2: left out: 'marmalade' has 9 letters");
        const auto clues = cluesIn("brit.ipuz");
        QCOMPARE(clues.at("TEASET").enumeration, "3,3");
        QVERIFY(
            std::ranges::none_of(clues, [](const auto& clue) { return clue.second.enumeration.empty(); }));
    }

    void noGridInTimeGivesAdvice() {
        terminal_.write("few.txt", "cat\ndog\n");
        const Outcome outcome = terminal_.run("build --words few.txt --timeout 0.3 --json");
        QCOMPARE(outcome.exit, 3);
        QCOMPARE(objectIn(outcome)["status"], "timeout");
        CWH_VERIFY_CONTAINS(outcome.err, "larger word list");
    }

    void badInputIsRefused() {
        CWH_VERIFY_REFUSED(terminal_.run("build -", "cat\nSixteen letters OK\n"),
                           "line 2: 'Sixteen letters OK' has 16 letters, but the grid has room for 15");
        CWH_VERIFY_REFUSED(terminal_.run("build -", "ox\n"), "line 1: 'ox' is too short");
        CWH_VERIFY_REFUSED(terminal_.run("build -", "sweet[heart\n"), "stray bracket");
        CWH_VERIFY_REFUSED(terminal_.run("build -", "мир\n"), "has М");
        CWH_VERIFY_REFUSED(terminal_.run("build - --size 3x3", "cat\ndog\nemu\nyak\n"), "too few rows");
        CWH_VERIFY_REFUSED(terminal_.run("build --style crisscross"), "needs words");
        CWH_VERIFY_REFUSED(terminal_.run("build --style swedish"), "'swedish'");
        CWH_VERIFY_REFUSED(terminal_.run("build --size 2x9"), "too small");
        CWH_VERIFY_REFUSED(terminal_.run("build missing.csv"), "missing.csv");
        CWH_VERIFY_REFUSED(terminal_.run("build -", QByteArray("PK\3\4\0\0\1", 7)),
                           "save a spreadsheet as CSV");
        terminal_.write("mine.txt", "cat\n");
        CWH_VERIFY_REFUSED(terminal_.run("build mine.txt -o mine.txt"), "would replace");
        QByteArray many;
        for (int word = 0; word <= 500; ++word)
            many += "A" + QByteArray::number(word) + '\n';
        CWH_VERIFY_REFUSED(terminal_.run("build - --style crisscross", many),
                           "limit for a criss-cross is 500");
    }
};

CWH_SUITE(BuildTest)

} // namespace cwh::test

#include "build_test.moc"
