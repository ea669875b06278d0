#include "cli/run_cwh.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>

using namespace cwh::test;

namespace {

QJsonObject fillJsonOf(const Outcome& outcome) {
    return QJsonDocument::fromJson(outcome.out.toUtf8()).object();
}

QByteArray openGridText(int side) {
    return (QByteArray(side, '.') + '\n').repeated(side);
}

} // namespace

class FillCommandTest : public QObject {
    Q_OBJECT

    Terminal cwh_;
    const QString onlyFill_ = "CAT\nORE\nWED\n";

    Outcome fillFromSix(const QString& arguments, const QByteArray& input = {}) const {
        return cwh_.run("fill --words six.txt --improve 0 " + arguments, input);
    }

private slots:
    void initTestCase() {
        cwh_.write("six.txt", "cat;60\nore;60\nwed;60\ncow;60\nare;60\nted;3\n");
        cwh_.write("grid.txt", ".A.\n...\n...\n");
        cwh_.write("broken.txt", ".A.\n...\n..Z\n");
    }

    void fillsAFileOrStandardInput() {
        const Outcome filled = fillFromSix("grid.txt");
        QCOMPARE(filled.out, onlyFill_);
        QCOMPARE(filled.err, "");
        QCOMPARE(filled.exit, 0);
        QCOMPARE(fillFromSix("- --timeout 2.5", "\xEF\xBB\xBF?a?\r\n???\r\n???\r\n").out, onlyFill_);
    }

    void addsBlocksAroundWords() {
        cwh_.write("words.txt",
                   "HELLO...\nO.......\nU.......\nS.......\nE.......\n" + openGridText(8).first(27));
        const Outcome outcome = cwh_.run("fill words.txt --add-blocks --improve 0 --json");
        QCOMPARE(outcome.err, "");
        const QJsonObject result = fillJsonOf(outcome);
        const QStringList rows = result["rows"].toVariant().toStringList();
        QVERIFY(rows.at(0).startsWith("HELLO#"));
        QVERIFY(rows.at(5).startsWith('#'));
        QVERIFY(rows.join("").count('#') <= 20);
        QVERIFY(result["min_score"].toInt() >= 40);
    }

    void saysWhenTheWordsForbidSymmetry() {
        cwh_.write("lopsided.txt", "HELLO...\n" + openGridText(8).first(54) + "HOUSE...\n");
        const Outcome outcome = cwh_.run("fill lopsided.txt --add-blocks --improve 0");
        CWH_VERIFY_CONTAINS(outcome.err, "no symmetry");
        QCOMPARE(outcome.exit, 0);
        QCOMPARE(cwh_.run("fill lopsided.txt --add-blocks --improve 0 --symmetry none").err, "");
        CWH_VERIFY_REFUSED(cwh_.run("fill lopsided.txt --add-blocks --symmetry odd"), "--symmetry takes");
    }

    void printsJson() {
        const QJsonObject expected{{"status", "filled"},
                                   {"rows", QJsonArray{"CAT", "ORE", "WED"}},
                                   {"mean_score", 50.5},
                                   {"min_score", 3}};
        QCOMPARE(fillJsonOf(fillFromSix("grid.txt --json")), expected);
    }

    void keepsGuessesAndSavesHiddenAnswers() {
        cwh_.run("new --size 3x3 blank.ipuz");
        cwh_.run("add blank.ipuz cow 0 0 across");
        QCOMPARE(fillFromSix("blank.ipuz -o filled.ipuz").out, "COW\nARE\nTED\n");
        QCOMPARE(cwh_.run("view filled.ipuz").out.count('*'), 9);
        QCOMPARE(cwh_.run("check filled.ipuz ted 2 0 across").out, "true\n");
    }

    void repeatsItselfOnlyWithASeed() {
        const auto rows = [&](const QString& seed) {
            return cwh_.run("fill - --threads 1 --improve 0 " + seed, openGridText(4)).out;
        };
        QCOMPARE(rows("--seed 18446744073709551615").count('\n'), 4);
        QCOMPARE(rows("--seed 7"), rows("--seed 7"));
        QVERIFY(QSet({rows(""), rows(""), rows(""), rows(""), rows(""), rows("")}).size() > 1);
    }

    void avoidsNearDuplicatesInTheShippedListOnly() {
        const auto lastRow = [&](const QString& options) {
            return cwh_.run("fill - --improve 0.2 " + options, "WALK##\n######\nWAL.ED\n").lines().value(2);
        };
        cwh_.write("walk.txt", "walked;60\nwalled;10\n");
        QCOMPARE(lastRow(""), "WALLED");
        QCOMPARE(lastRow("--allow-near-duplicates"), "WALKED");
        QCOMPARE(lastRow("--words walk.txt"), "WALKED");
    }

    void saysWhyThereIsNoFill() {
        const Outcome tooLong = fillFromSix("- -o never.txt", "....\n");
        QCOMPARE(tooLong.exit, 1);
        QCOMPARE(tooLong.out, "");
        CWH_VERIFY_CONTAINS(tooLong.err, "1 Across");
        QVERIFY(!QFile::exists(cwh_.path("never.txt")));
        const QJsonObject floored = fillJsonOf(fillFromSix("grid.txt --min-score 10 --json"));
        QCOMPARE(floored["status"], "impossible");
        QVERIFY(!floored.contains("repairs"));
    }

    void explains() {
        const Outcome text = fillFromSix("broken.txt --explain");
        QCOMPARE(text.exit, 1);
        CWH_VERIFY_CONTAINS(text.out, "??Z");
        CWH_VERIFY_CONTAINS(text.out, "Clear the Z at row 2, column 2:\n  .A.   CAT\n");
        const QJsonObject json = fillJsonOf(fillFromSix("broken.txt --explain --json"));
        const QJsonValue entry = json["conflict"][0];
        QCOMPARE(entry["pattern"], "??Z");
        QCOMPARE(entry[entry["direction"] == "across" ? "row" : "col"], 2);
        QCOMPARE(json["repairs"][0]["grid"], QJsonArray({".A.", "...", "..."}));
        QCOMPARE(json["repairs"][0]["rows"], QJsonArray({"CAT", "ORE", "WED"}));
        QCOMPARE(json["timed_out"], false);
    }

    void explainingObeysTheTimeoutAndSaysSo() {
        const Outcome late = cwh_.run("fill - --explain --timeout 0 --json", QByteArray(30, '.') + '\n');
        QCOMPARE(late.exit, 1);
        QCOMPARE(fillJsonOf(late)["timed_out"], true);
        CWH_VERIFY_CONTAINS(late.err, "time ran out");
    }

    void runsOutOfTime() {
        const Outcome late = cwh_.run("fill - --timeout 0.05 --json", openGridText(9));
        QCOMPARE(late.exit, 3);
        QCOMPARE(fillJsonOf(late), QJsonObject({{"status", "timeout"}}));
    }

    void refusesBadInput() {
        for (const QString time : {"soon", "-1", "nan", "inf", "1e99"})
            CWH_VERIFY_REFUSED(fillFromSix("grid.txt --timeout " + time), "--timeout takes seconds");
        CWH_VERIFY_REFUSED(fillFromSix("grid.txt --threads 0"), "--threads");
        CWH_VERIFY_REFUSED(fillFromSix("grid.txt --seed x"), "--seed");
        CWH_VERIFY_REFUSED(fillFromSix("-"), "standard input");
        CWH_VERIFY_REFUSED(fillFromSix("broken.txt -o out.doc"), "extension");
        CWH_VERIFY_REFUSED(fillFromSix("broken.txt -o nowhere/out.txt"), "no folder nowhere");
        CWH_VERIFY_REFUSED(fillFromSix("broken.txt -o ."), "name of a file");
    }
};

CWH_SUITE(FillCommandTest)
#include "fill_test.moc"
