#include "cli/run_cwh.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>

using namespace cwh::test;

class WordsTest : public QObject {
    Q_OBJECT

    Terminal cwh_;

private slots:
    void initTestCase() { cwh_.write("list.txt", "jello;40\nhello;60\ncello;40\nice \"cream\";70\n"); }

    void matchesInTheShippedList_data() {
        QTest::addColumn<QStringList>("words");
        QTest::newRow("[?,e,l,l,o]") << QStringList{"CELLO", "HELLO", "JELLO"};
        QTest::newRow("[h,e,l,?,o]") << QStringList{"HELLO"};
        QTest::newRow("b*ana") << QStringList{"BANANA"};
        QTest::newRow("hell*") << QStringList{"HELL", "HELLO"};
        QTest::newRow("/listen") << QStringList{"SILENT"};
        QTest::newRow("i*m (3,5)") << QStringList{"ICECREAM"};
    }

    void matchesInTheShippedList() {
        QFETCH(QStringList, words);
        const Outcome outcome = cwh_.run(QString("match \"%1\"").arg(QTest::currentDataTag()));
        QCOMPARE(outcome.exit, 0);
        for (const QString& word : words)
            QVERIFY2(outcome.lines().contains(word), qPrintable(word));
    }

    void ordersByScoreThenAlphabetically() {
        QCOMPARE(cwh_.run("match ?ello --words list.txt").out, "HELLO\nCELLO\nJELLO\n");
        QCOMPARE(cwh_.run("match ?ello --words list.txt --limit 2").out, "HELLO\nCELLO\n");
        QCOMPARE(cwh_.run("match ?ello --words list.txt --min-score 41").out, "HELLO\n");
        QCOMPARE(cwh_.run("match ?ello --words list.txt --count --limit 1").out, "3\n");
    }

    void noMatchExitsWithOne() {
        const Outcome outcome = cwh_.run("match qqqqq");
        QCOMPARE(outcome.exit, 1);
        QCOMPARE(outcome.out + outcome.err, "");
        QCOMPARE(cwh_.run("match qqqqq --count").out, "0\n");
    }

    void printsJson() {
        const QString printed = cwh_.run("match * --words list.txt --json --limit 2").out;
        const QJsonArray best{QJsonObject{{"word", "ICECREAM"}, {"display", "ice \"cream\""}, {"score", 70}},
                              QJsonObject{{"word", "HELLO"}, {"display", "hello"}, {"score", 60}}};
        const QJsonObject expected{{"count", 4}, {"matches", best}};
        QCOMPARE(QJsonDocument::fromJson(printed.toUtf8()).object(), expected);
    }

    void hidesOffensiveEntriesOfTheShippedListOnly() {
        QCOMPARE(cwh_.run("match shit").exit, 1);
        QCOMPARE(cwh_.run("match shit --offensive").exit, 0);
        cwh_.write("rude.txt", "shit;1\n");
        QCOMPARE(cwh_.run("match shit --words rude.txt").exit, 0);
    }

    void entriesAnEditorWouldRejectScoreLow() {
        for (const QString word :
             {"alqaeda", "heroinaddicts", "murders", "madefun", "itd", "onehundredten"}) {
            QCOMPARE(cwh_.run("match " + word).exit, 0);
            QCOMPARE(cwh_.run("match " + word + " --min-score 45").exit, 1);
        }
        // These have the same letters as a contraction, or contain a capped word.
        for (const QString word : {"well", "were", "shed", "heroine", "passes"})
            QCOMPARE(cwh_.run("match " + word + " --min-score 50").exit, 0);
    }

    void aPhraseHasItsUsualSpelling() {
        CWH_VERIFY_CONTAINS(cwh_.run("match cantwait --json").out, "can't wait");
    }

    void laterListsWinAndSkippedLinesAreAlwaysReported() {
        cwh_.write("more.txt", "hello;1\n???\n");
        for (int use = 0; use < 2; ++use) {
            const Outcome outcome = cwh_.run("match ?ello --words list.txt --words more.txt");
            QCOMPARE(outcome.out, "CELLO\nJELLO\nHELLO\n");
            CWH_VERIFY_CONTAINS(outcome.err, "more.txt: 1 entry; skipped 1 line, at line 2");
        }
    }

    void answersABatch() {
        const QByteArray patterns = "\xEF\xBB\xBF?ello\r\n\r\nq*\r\n";
        const QString expected = "?ello\t3\tHELLO CELLO\nq*\t0\t\n";
        cwh_.write("patterns.txt", patterns);
        QCOMPARE(cwh_.run("match --batch patterns.txt --words list.txt --limit 2").out, expected);
        QCOMPARE(cwh_.run("match --batch - --words list.txt --limit 2", patterns).out, expected);
        QCOMPARE(cwh_.run("match --batch -", "???").out.section('\t', 2).split(' ').size(), 10);
    }

    void badLineInABatchIsNamed() {
        const Outcome outcome = cwh_.run("match --batch - --words list.txt", "hello\nhel[\ncello\n");
        QCOMPARE(outcome.exit, 2);
        QCOMPARE(outcome.out, "hello\t1\tHELLO\ncello\t1\tCELLO\n");
        CWH_VERIFY_CONTAINS(outcome.err, "standard input, line 2: bad pattern: unclosed [ at 4");
    }

    void aColonGivesAMeaningUnlessItEndsALength() {
        const QStringList birds = cwh_.run("match \"?????:bird of prey\" --limit 5").lines();
        QCOMPARE(birds.size(), 5);
        QVERIFY(birds.contains("EAGLE"));
        QCOMPARE(cwh_.run("match \"5::bird of prey\" --limit 5").lines(), birds);
        QCOMPARE(cwh_.run("match \"* & 4 - 5:e*: bird of prey\" --limit 1").out, "EAGLE\n");
        QCOMPARE(cwh_.run("match :bird --count").out, "500\n");
        QCOMPARE(cwh_.run("match --batch -", "c?t:feline\n").out.section('\t', 2).left(3), "CAT");
        QCOMPARE(cwh_.run("match 4:bird").out, "BIRD\n");
        QCOMPARE(cwh_.run("match 5:bird").exit, 1);
        CWH_VERIFY_REFUSED(cwh_.run("match :"), "the pattern is empty");
    }

    void refusesBadInput() {
        cwh_.write("empty.txt", "");
        cwh_.write("binary.txt", QByteArray("\0\1\2\0\0\3\4\5\6", 9));
        CWH_VERIFY_REFUSED(cwh_.run("match hel["), "unclosed [ at 4");
        CWH_VERIFY_REFUSED(cwh_.run("match " + QString(300, '?')), "256");
        CWH_VERIFY_REFUSED(cwh_.run("match"), "either a pattern or --batch");
        CWH_VERIFY_REFUSED(cwh_.run("match --batch binary.txt"), "binary.txt is not text");
        for (const QString name : {"missing.txt", "empty.txt", "binary.txt"})
            CWH_VERIFY_REFUSED(cwh_.run("match a --words " + name), name);
    }

    void definesWordsPhrasesAndInflections() {
        CWH_VERIFY_CONTAINS(cwh_.run("define HELLO").out, "hello (noun)\n  1. an expression of greeting");
        CWH_VERIFY_CONTAINS(cwh_.run("define ice cream").out, "frozen dessert");
        CWH_VERIFY_CONTAINS(cwh_.run("define geese").out, "plural of goose (noun)");
        QCOMPARE(cwh_.run("define qqqqq").exit, 1);
        CWH_VERIFY_REFUSED(cwh_.run("define !"), "no letters");
    }
};

CWH_SUITE(WordsTest)
#include "words_test.moc"
