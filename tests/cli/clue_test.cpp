#include "cli/run_cwh.h"
#include "storage/locations.h"

using namespace cwh::test;

class ClueTest : public QObject {
    Q_OBJECT

    Terminal cwh_;

    /// Runs with a data folder that has the shipped words, plus whatever the test has put there.
    Outcome withOwnData(const QString& arguments) const {
        QFile::link(cwh::dataFile(cwh::shippedWordsFile), cwh_.path(cwh::shippedWordsFile));
        return cwh_.shell("CWH_DATA_DIR=. \"$0\" " + arguments);
    }

private slots:
    void answersBestFirst_data() {
        QTest::addColumn<QString>("arguments");
        QTest::addColumn<QString>("answer");
        QTest::newRow("meaning") << "\"Feline pet\" --pattern ???"
                                 << "CAT";
        QTest::newRow("plural") << "\"Feline pets\" --pattern ????"
                                << "CATS";
        QTest::newRow("tense") << "Devoured --pattern ???"
                               << "ATE";
        QTest::newRow("blank") << "\"Ice ___ cone\" --pattern ?????"
                               << "CREAM";
        QTest::newRow("name") << "\"Physicist Einstein\" --pattern ??????"
                              << "ALBERT";
        QTest::newRow("no pattern") << "\"Capital of Norway\""
                                    << "OSLO";
    }

    void answersBestFirst() {
        QFETCH(QString, arguments);
        const Outcome outcome = cwh_.run("clue " + arguments);
        QTEST(outcome.lines().value(0), "answer");
        QCOMPARE(outcome.lines().size(), 20);
        QCOMPARE(outcome.err, "");
        QCOMPARE(outcome.exit, 0);
    }

    void findsAnObscureWordAmongAll() {
        QVERIFY(cwh_.run("clue \"Large short-tailed lemur of Madagascar\"").lines().contains("INDRI"));
    }

    void explains() {
        const QStringList fields =
            cwh_.run("clue \"Ice ___\" --pattern cre?m --limit 1 --explain").out.split('\t');
        QCOMPARE(fields.value(0), "CREAM");
        QVERIFY(fields.value(1).endsWith('%'));
        QCOMPARE(fields.value(2), "completes 'ice ___'\n");
    }

    void noMatchIsExitOne() {
        const Outcome outcome = cwh_.run("clue Greeting --pattern qzqzq?");
        QCOMPARE(outcome.out, "");
        QCOMPARE(outcome.exit, 1);
    }

    void aForeignClueIsRankedByScore() {
        const Outcome outcome = cwh_.run("clue Приветствие --pattern h???o");
        QCOMPARE(outcome.out, cwh_.run("match h???o --limit 20").out);
        CWH_VERIFY_CONTAINS(outcome.err, "by score");
    }

    void ranksAUsersList() {
        cwh_.write("mine.txt", "QZXVJ;55\nHELLO;50\nXQJZV;60\n");
        QCOMPARE(cwh_.run("clue Greeting --words mine.txt").lines().join(' '), "HELLO XQJZV QZXVJ");
    }

    void batchReadsAnyTextFile() {
        const Outcome clean = cwh_.run("clue --batch - --limit 2", "Feline pet\t???\nNone\tqzqzq\n\thello\n");
        QVERIFY(clean.out.startsWith("CAT "));
        QVERIFY(clean.out.endsWith("\n\nHELLO\n"));
        QCOMPARE(clean.exit, 0);
        cwh_.write("clues.tsv", "\xEF\xBB\xBF\r\nFeline pet\t???\r\n \r\nNone\tqzqzq\r\n\thello");
        QCOMPARE(cwh_.run("clue --batch clues.tsv --limit 2").out, clean.out);
    }

    void batchNamesABadLineAndKeepsInStep() {
        const Outcome outcome = cwh_.run("clue --batch - --limit 1", "No tab\n\nPet\t[a\nFeline pet\t???\n");
        QCOMPARE(outcome.out, "\n\nCAT\n");
        CWH_VERIFY_CONTAINS(outcome.err, "line 1: expected a clue, a tab and a pattern");
        CWH_VERIFY_CONTAINS(outcome.err, "line 3: bad pattern");
        QCOMPARE(outcome.exit, 2);
    }

    void refusesBadUsage() {
        CWH_VERIFY_REFUSED(cwh_.run("clue"), "either a clue or --batch");
        CWH_VERIFY_REFUSED(cwh_.run("clue Pet --pattern [a"), "bad pattern");
        CWH_VERIFY_REFUSED(cwh_.run("clue Pet --limit -1"), "limit");
        CWH_VERIFY_REFUSED(cwh_.run("clue --batch absent.tsv"), "absent.tsv");
    }

    void patternsWorkWithoutTheMeanings() {
        CWH_VERIFY_REFUSED(withOwnData("clue Greeting"), "missing or damaged");
        cwh_.write(cwh::shippedMeaningsFile, "cwh-meanings-3\nshort");
        CWH_VERIFY_REFUSED(withOwnData("clue Greeting"), "cut short");
        QCOMPARE(withOwnData("match hello").out, "HELLO\n");
    }
};

CWH_SUITE(ClueTest)
#include "clue_test.moc"
