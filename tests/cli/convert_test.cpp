#include "cli/run_cwh.h"

#include <QFile>
#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>

using namespace cwh::test;

class ConvertTest : public QObject {
    Q_OBJECT
private slots:
    void initTestCase() {
        cwh_.write("rich.ipuz", contentsOf(fixture("foreign.ipuz")));
        // CARD, AREA, REAR and DART under the key 1234.
        cwh_.write("locked.ipuz", contentsOf(fixture("locked.ipuz")));
        QCOMPARE(cwh_.run("new --sample sample.ipuz").exit, 0);
    }

    void infoDescribesAPuzzle() {
        QCOMPARE(cwh_.run("info sample.ipuz").lines(),
                 (QStringList{"Title      First Steps", "Format     ipuz crossword", "Size       8x8",
                              "Entries    4 across, 4 down"}));
        const QJsonObject rich = facts("rich.ipuz");
        QCOMPARE(rich["solution"].toArray(), (QJsonArray{"CAT", "ORE", "WED"}));
        QCOMPARE(rich["first_across_clue"].toString(), "Pet mine");
        QCOMPARE(rich["circled_count"].toInt(), 1);
        QVERIFY(rich["unlock_key"].isNull());
        CWH_VERIFY_CONTAINS(cwh_.run("info -", "AB\nCD\n").out, "2x2");
        CWH_VERIFY_REFUSED(cwh_.run("info missing.puz"), "missing.puz");
    }

    void theExtensionChoosesTheFormat() {
        for (const QString extension : {"ipuz", "puz", "jpz", "xd"}) {
            QCOMPARE(cwh_.run("convert sample.ipuz out." + extension.toUpper()).exit, 0);
            const QJsonObject written = facts("out." + extension.toUpper());
            QCOMPARE(written["format"].toString(), extension);
            QCOMPARE(written["solution"], facts("sample.ipuz").value("solution"));
        }
        QCOMPARE(cwh_.run("convert sample.ipuz out.dat --format board").exit, 0);
        QCOMPARE(facts("out.dat").value("format").toString(), "board");
    }

    void onlyLossesAreWarnedOf() {
        QCOMPARE(cwh_.run("convert rich.ipuz copy.ipuz").err, "");
        QCOMPARE(cwh_.read("copy.ipuz"), cwh_.read("rich.ipuz"));
        const Outcome outcome = cwh_.run("convert rich.ipuz grid.txt");
        QCOMPARE(outcome.exit, 0);
        CWH_VERIFY_CONTAINS(outcome.err, "the circles");
        QCOMPARE(cwh_.read("grid.txt"), "CAT\nORE\nWED\n");
    }

    void aGridTakesTheCluesOfAList() {
        cwh_.write("bare.txt", "CAT\nORE\nWED\n");
        cwh_.write(
            "clues.txt",
            "ACROSS\r\n1. Caf\xE9 pet (3)\r\n4. Rock\r\n5. Marry\r\nDOWN\r\n1. Scare\r\n2. Exist\r\n3. Bear");
        const Outcome outcome = cwh_.run("convert bare.txt clued.ipuz --clues clues.txt");
        QCOMPARE(outcome.exit, 0);
        QCOMPARE(outcome.out + outcome.err, "");
        QCOMPARE(facts("clued.ipuz").value("first_across_clue").toString(), "Café pet");
    }

    void cluesThatDoNotFitAreNamed() {
        cwh_.write("bare.txt", "CAT\nORE\nWED\n");
        const Outcome outcome =
            cwh_.run("convert bare.txt misfit.ipuz --clues -",
                     "Across\n1 Pet (4)\n2 Stray\n4 Rock\n4 Again\nDown\n1 Scare\n2 Exist");
        QCOMPARE(outcome.exit, 0);
        QCOMPARE(outcome.err, "cwh: the grid has no entry for the clue 2 Across: Stray\n"
                              "cwh: a second clue for 4 Across is left out: Again\n"
                              "cwh: there is no clue for 5 Across, 3 Down\n"
                              "cwh: the enumeration of 1 Across does not fit its 3 cells: Pet (4)\n");
    }

    void anUnusableClueListIsRefused() {
        CWH_VERIFY_REFUSED(cwh_.run("convert sample.ipuz no.ipuz --clues -", "Across\nDown"), "has no clues");
        CWH_VERIFY_REFUSED(cwh_.run("convert sample.ipuz no.ipuz --clues missing.txt"), "missing.txt");
        CWH_VERIFY_REFUSED(cwh_.run("convert - no.ipuz --clues -", "AB\nCD"), "cannot both");
        CWH_VERIFY_REFUSED(cwh_.run("convert sample.ipuz no.pdf --clues -", "1 Pet"), "--clues does not go");
        QVERIFY(!QFile::exists(cwh_.path("no.ipuz")));
    }

    void addKeepsEverythingOrFails() {
        cwh_.run("convert rich.ipuz played.ipuz");
        QCOMPARE(cwh_.run("add played.ipuz cat 0 0 across").err, "");
        CWH_VERIFY_CONTAINS(cwh_.read("played.ipuz"), "org.example:untilEdited");
        cwh_.run("convert sample.ipuz played.xd");
        CWH_VERIFY_REFUSED(cwh_.run("add played.xd hello 1 1 across"), "guesses");
    }

    void aLockedPuzzleOpensByKeyOrByTrial() {
        const QJsonArray answers{"CARD", "AREA", "REAR", "DART"};
        QCOMPARE(facts("locked.ipuz").value("unlock_key").toInt(), 1234);
        QCOMPARE(facts("locked.ipuz").value("solution").toArray(), answers);
        for (const QString key : {"1234", "auto"}) {
            QCOMPARE(cwh_.run("convert locked.ipuz open.txt --unlock " + key).err, "");
            QCOMPARE(facts("open.txt").value("solution").toArray(), answers);
        }
        CWH_VERIFY_CONTAINS(cwh_.run("convert locked.ipuz shut.txt").err, "the locked answers");
    }

    void badRequestsWriteNothing() {
        CWH_VERIFY_REFUSED(cwh_.run("convert locked.ipuz no.ipuz --unlock 4321"), "not this puzzle's key");
        CWH_VERIFY_REFUSED(cwh_.run("convert locked.ipuz no.ipuz --unlock soon"), "0 to 9999");
        CWH_VERIFY_REFUSED(cwh_.run("convert sample.ipuz no.ipuz --format doc"), "ipuz");
        CWH_VERIFY_REFUSED(cwh_.run("convert sample.ipuz no.doc"), ".ipuz");
        CWH_VERIFY_REFUSED(cwh_.run("convert missing.puz no.ipuz"), "missing.puz");
        CWH_VERIFY_REFUSED(cwh_.run("convert sample.ipuz no.ipuz --show solved"), ".pdf");
        CWH_VERIFY_REFUSED(cwh_.run("convert locked.ipuz no.pdf --unlock auto"), "drawing");
        QVERIFY(!QFile::exists(cwh_.path("no.ipuz")));
    }

private:
    QJsonObject facts(const QString& name) const {
        return QJsonDocument::fromJson(cwh_.run("info --json " + name).out.toUtf8()).object();
    }

    Terminal cwh_;
};

CWH_SUITE(ConvertTest)
#include "convert_test.moc"
