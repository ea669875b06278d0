#include "run_cwh.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>

using namespace cwh::test;

class LintCommandTest : public QObject {
    Q_OBJECT

private slots:
    void aSoundPuzzlePrintsNothing() {
        const Terminal terminal;
        terminal.run("new --sample s.ipuz");
        const Outcome outcome = terminal.run("lint s.ipuz");
        QCOMPARE(outcome.out + outcome.err, "");
        QCOMPARE(outcome.exit, 0);
        QCOMPARE(QJsonDocument::fromJson(terminal.run("lint s.ipuz --json").out.toUtf8())["problems"],
                 QJsonArray());
    }

    void eachFaultIsALine() {
        const Terminal terminal;
        terminal.write("g.txt", "CAT#DOG\n");
        const Outcome outcome = terminal.run("lint g.txt");
        QCOMPARE(outcome.lines(),
                 (QStringList{"Grid: 3 cells are cut off from the rest, starting at row 0, column 4",
                              "1 Across: the clue is missing", "2 Across: the clue is missing"}));
        QCOMPARE(outcome.exit, 1);

        const Outcome json = terminal.run("lint - --json", "CAT#DOG\n");
        QCOMPARE(json.exit, 1);
        const QJsonValue last = QJsonDocument::fromJson(json.out.toUtf8())["problems"][2];
        QCOMPARE(last["kind"], "missing-clue");
        QCOMPARE(last["entry"], "2 Across");
        QCOMPARE(last["answer"], "DOG");
        QCOMPARE(last["cells"][0], (QJsonArray{0, 4}));
    }

    void strictAddsMinorPoints() {
        const Terminal terminal;
        terminal.write("g.txt", "HOTDOG#HOTTUB\n");
        QVERIFY(!terminal.run("lint g.txt").out.contains("shares a word"));
        CWH_VERIFY_CONTAINS(terminal.run("lint g.txt --strict").out, "HOTTUB shares a word with 1 Across");
    }

    void refusesAMissingFile() { CWH_VERIFY_REFUSED(Terminal().run("lint nothing.ipuz"), "nothing.ipuz"); }
};

CWH_SUITE(LintCommandTest)
#include "lint_test.moc"
