#include "cli/run_cwh.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>

using namespace cwh::test;

class CrypticCommandTest : public QObject {
    Q_OBJECT

    Terminal cwh_;

    Outcome askOfBeer(const QString& options) const {
        return cwh_.run("cryptic \"Beer returned fit for a king (5)\" " + options);
    }
    static QJsonObject jsonIn(const QString& line) { return QJsonDocument::fromJson(line.toUtf8()).object(); }
    static QJsonArray answersIn(const QString& line) { return jsonIn(line).value("answers").toArray(); }

private slots:
    void answersAndSaysWhy() {
        const Outcome outcome = askOfBeer("--json --limit 2");
        const QJsonArray answers = answersIn(outcome.out);
        QCOMPARE(answers.size(), 2);
        QCOMPARE(answers[0]["word"], "REGAL");
        QCOMPARE(answers[0]["definition"], "fit for a king");
        QCOMPARE(answers[0]["wordplay"], "LAGER (Beer) reversed (returned)");
        QCOMPARE(answers[0]["complete"], true);
        QCOMPARE_GT(answers[0]["probability"].toDouble(), 0.5);
        QCOMPARE(answers[1]["complete"], false);
        QCOMPARE(outcome.err, "");
        QCOMPARE(outcome.exit, 0);
    }

    void explainsAWordListedOrNot() {
        cwh_.write("list.txt", "lager\n");
        QCOMPARE(askOfBeer("--pattern regal --words list.txt").out,
                 "REGAL\tgiven\tdefined as 'fit for a king'; LAGER (Beer) reversed (returned)\n");
    }

    void showsAPartialParseAsPartial() {
        QVERIFY(askOfBeer("--pattern royal").out.startsWith("ROYAL\tgiven\tpartial: "));
    }

    void namesAnEnumerationThatDisagrees() {
        const Outcome outcome = askOfBeer("--pattern ro?alty --limit 1");
        CWH_VERIFY_CONTAINS(outcome.err, "the enumeration (5) disagrees with the pattern (7 letters");
        QVERIFY(outcome.out.startsWith("ROYALTY\t"));
    }

    void fallsBackOnAClueThatItCannotRead() {
        const QString clue = QString("beer returned ").repeated(100);
        const Outcome outcome = cwh_.run("cryptic \"" + clue + "\" --pattern ca? --limit 1");
        CWH_VERIFY_CONTAINS(outcome.err, "very long");
        QVERIFY(outcome.out.endsWith("\tno parse\n"));
        QCOMPARE(outcome.exit, 0);
    }

    void saysNoIfNothingFits() {
        const Outcome outcome = askOfBeer("--pattern qqq?q --json");
        QCOMPARE(jsonIn(outcome.out).value("answers"), QJsonArray());
        QCOMPARE(outcome.exit, 1);
    }

    void aBatchStaysInStepPastABadLine() {
        const Outcome outcome =
            cwh_.run("cryptic --batch - --json --limit 1",
                     "no tab\nJudge fools society (6)\ta?s?s?\r\nCat (3)\t[\nCat (3)\tlion\n");
        const QStringList lines = outcome.lines();
        QCOMPARE(lines.size(), 4);
        QCOMPARE(jsonIn(lines[0]).value("error"), "expected a clue, a tab and a pattern");
        QCOMPARE(answersIn(lines[1]).at(0)["word"], "ASSESS");
        QCOMPARE(jsonIn(lines[2]).value("answers"), QJsonArray());
        CWH_VERIFY_CONTAINS(outcome.err, "line 3: bad pattern");
        CWH_VERIFY_CONTAINS(outcome.err, "line 4: the enumeration (3)");
        QCOMPARE(outcome.exit, 2);
    }

    void refusesBadUsage() {
        CWH_VERIFY_REFUSED(cwh_.run("cryptic"), "either a clue or --batch");
        CWH_VERIFY_REFUSED(cwh_.run("cryptic --batch - --pattern a"), "--pattern");
        CWH_VERIFY_REFUSED(askOfBeer("--pattern ["), "bad pattern");
    }
};

CWH_SUITE(CrypticCommandTest)
#include "cryptic_test.moc"
