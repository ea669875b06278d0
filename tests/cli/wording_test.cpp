#include "run_cwh.h"

namespace cwh::test {

/// Scripts depend on these sentences.
class WordingTest : public QObject {
    Q_OBJECT

private slots:
    void faults() {
        const Terminal terminal;
        terminal.write("words.txt", "cat\ndog\n");
        terminal.write("grid.txt", "...#...#...#Q..#D..#.\n");
        terminal.run("convert grid.txt grid.ipuz");
        for (const char* word : {"cat 0 0", "emu 0 4", "cat 0 8"})
            QCOMPARE(terminal.run(QString("add grid.ipuz %1 across").arg(word)).exit, 0);
        QCOMPARE(terminal.run("check grid.ipuz --words words.txt").lines(),
                 (QStringList{"2 Across: EMU is not in the dictionary", "4 Across: no word fits Q??",
                              "3 Across: CAT repeats 1 Across", "Lone cell: row 0, column 20 is empty",
                              "5 Across: D?? is incomplete"}));
        terminal.run("new --sample sample.ipuz");
        terminal.run("add sample.ipuz jello 1 1 across");
        QCOMPARE(terminal.run("check sample.ipuz").lines().at(0),
                 "2 Across: the J at row 1, column 1 is wrong");
    }

    void failuresAndRepairs_data() {
        QTest::addColumn<QByteArray>("grid");
        QTest::addColumn<QString>("failure");
        QTest::addColumn<QString>("repair");
        const auto row = [](const char* grid, const char* failure, const char* repair) {
            QTest::newRow(grid) << QByteArray(grid) << failure << repair;
        };
        row("CO.", "no word is left for 1 Across, CO?", "Clear the O at row 0, column 1:");
        row("TT.", "no word is left for 1 Across, TT?", "Clear 1 Across, TT?:");
        row(".....", "1 Across has 5 letters, but the longest word has 4",
            "Add a block at row 0, column 0 and its partner:");
        row("....", "no word is left for 1 Across, ????", "Allow scores down to 10:");
        row("X..#..Y", "no word is left for", "Clear the X at row 0, column 0; the Y at row 0, column 6:");
        row("..", "1 Across has 2 letters, and no word of the list has as many",
            "This entry cannot be filled:");
        row("Z..", "1 Across holds Z, which is outside the word list's alphabet",
            "Clear the Z at row 0, column 0:");
        row("CAT#CAT", "1 Across and 2 Across are both CAT", "Clear 1 Across, CAT:");
    }

    void failuresAndRepairs() {
        QFETCH(QByteArray, grid);
        QFETCH(QString, failure);
        QFETCH(QString, repair);
        const Terminal terminal;
        terminal.write("words.txt", "cat;50\ndog;50\noryx;10\n");
        const Outcome outcome = terminal.run("fill - --words words.txt --min-score 40 --explain", grid);
        CWH_VERIFY_CONTAINS(outcome.err, "there is no fill: " + failure);
        QVERIFY2(outcome.lines().contains(repair), qPrintable(outcome.out));
    }

    void aListThatIsNotUtf8SaysSoEveryTime() {
        const Terminal terminal;
        terminal.write("mixed.txt", "café\nna\xEFve\n");
        for (int run = 0; run < 2; ++run) {
            const Outcome outcome = terminal.run("match na??? --words mixed.txt");
            QCOMPARE(outcome.out, "NAIVE\n");
            QCOMPARE(outcome.err,
                     "cwh: mixed.txt: line 2 is not UTF-8, so the whole list was read as Windows-1252\n");
        }
    }
};

CWH_SUITE(WordingTest)

} // namespace cwh::test

#include "wording_test.moc"
