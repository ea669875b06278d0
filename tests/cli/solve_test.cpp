#include "cli/run_cwh.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>

using namespace cwh::test;

class SolveTest : public QObject {
    Q_OBJECT

    Terminal cwh_;

private slots:
    void init() {
        cwh_.run("new --sample --force sample.ipuz");
        QJsonObject puzzle = QJsonDocument::fromJson(cwh_.read("sample.ipuz")).object();
        QVERIFY(puzzle.take("solution").isArray());
        cwh_.write("bare.ipuz", QJsonDocument(puzzle).toJson());
    }

    void solvesTheSampleFromItsClues() {
        const Outcome outcome = cwh_.run("solve bare.ipuz");
        QCOMPARE(outcome.lines().join(' '),
                 "#####T## #HELLO## ##A##T## ##C##AIM M#HELL## I##V#### MATE#### E#######");
        QCOMPARE(outcome.err, "");
        QCOMPARE(outcome.exit, 0);
    }

    void answersMakeNoDifference() {
        QCOMPARE(cwh_.run("solve sample.ipuz --json").out, cwh_.run("solve bare.ipuz --json").out);
    }

    void keepsGuessesAndNamesTheDoubtful() {
        cwh_.run("add bare.ipuz hezlo 1 1 across");
        const Outcome outcome = cwh_.run("solve bare.ipuz");
        QCOMPARE(outcome.lines().value(1), "#HEZLO##");
        QCOMPARE(outcome.err, "cwh: the Z at row 1, column 3 is doubtful; L is likelier\n");
    }

    void jsonHasAConfidenceForEachCell() {
        const QJsonDocument json = QJsonDocument::fromJson(cwh_.run("solve bare.ipuz --json").out.toUtf8());
        QCOMPARE(json["rows"][1].toString(), "#HELLO##");
        QCOMPARE(json["cells"].toArray().size(),
                 json["rows"].toVariant().toStringList().join("").remove('#').size());
        QCOMPARE(json["cells"][1]["letter"].toString(), "H");
        QVERIFY(json["cells"][1]["confidence"].toDouble() > 0.5);
    }

    void hintsWithoutAnswersSayHowSureTheyAre() {
        const Outcome outcome = cwh_.run("play bare.ipuz", "hint word 1 1 across\n");
        CWH_VERIFY_CONTAINS(outcome.out, "2 Across is HELLO (");
        CWH_VERIFY_CONTAINS(outcome.out, "% sure).");
    }

    void aFlagOverrulesTheStyle() {
        cwh_.write("one.ipuz",
                   R"json({"kind": ["ipuz.org/crossword"], "dimensions": {"width": 6, "height": 1},
            "puzzle": [[1, 0, 0, 0, 0, 0]],
            "clues": {"Across": [[1, "So cricket club meets queen for game (6)"]]}})json");
        QCOMPARE(cwh_.run("solve one.ipuz --cryptic").out, "SOCCER\n");
        QCOMPARE_NE(cwh_.run("solve one.ipuz --plain").out, "SOCCER\n");
    }

    void warnsOfAGridWithoutClues() {
        const Outcome outcome = cwh_.run("solve -", "QUI.\n");
        CWH_VERIFY_CONTAINS(outcome.err, "no clues");
        QVERIFY(outcome.out.startsWith("QUI") && !outcome.out.contains('.'));
    }

    void refusesAMissingFile() { CWH_VERIFY_REFUSED(cwh_.run("solve absent.ipuz"), "absent.ipuz"); }
};

CWH_SUITE(SolveTest)
#include "solve_test.moc"
