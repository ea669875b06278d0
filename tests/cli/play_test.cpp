#include "cli/run_cwh.h"
#include "storage/locations.h"

#include <QRegularExpression>

using namespace cwh::test;

class PlayTest : public QObject {
    Q_OBJECT

    Terminal cwh_;

private slots:
    void opensOnTheSampleAndExplainsItself() {
        const Outcome outcome = cwh_.run("play", "help\nquit\nmatch hello\n");
        QCOMPARE(outcome.exit, 0);
        CWH_VERIFY_CONTAINS(outcome.out, "1  [-,*,e,*,*,o,-,-]");
        for (const QString move : {"view", "add", "check", "match", "hint", "undo", "save", "help", "quit"})
            CWH_VERIFY_CONTAINS(outcome.out, "\n" + move + " ");
        QVERIFY(!outcome.out.contains("HELLO"));
    }

    void playsOnAfterBadMoves() {
        const Outcome outcome = cwh_.run("play", "dance\nundo\nadd hello\nmatch hel[\nsave\n\r\n"
                                                 "MATCH ?ello\ncheck [h, e, l, l, o] 1 1 across\r\n");
        QCOMPARE(outcome.exit, 0);
        QCOMPARE(outcome.err.count("cwh: "), 5);
        CWH_VERIFY_CONTAINS(outcome.out, "CELLO");
        QCOMPARE(outcome.lines().last(), "true");
    }

    void undoTakesBackOneMove() {
        cwh_.run("play", "add jello 1 1 across\nadd hello 1 1 across --force\nundo\nsave undone.ipuz\n");
        CWH_VERIFY_CONTAINS(cwh_.run("view undone.ipuz").out, "1  [-,j,e,l,l,o,-,-]");
    }

    void hintFixesAWrongLetter() {
        const Outcome outcome = cwh_.run("play", "add jello 1 1 across\nhint letter 1 1 across\n");
        CWH_VERIFY_CONTAINS(outcome.out, "Letter 1 of 2 Across is H.");
        CWH_VERIFY_CONTAINS(outcome.err, "not saved");
    }

    void eachBareHintTellsMore() {
        const QStringList lines =
            cwh_.run("play", "add jezzo 1 1 across\nhint 1 1 across\n" + QByteArray("hint\n").repeated(5))
                .lines();
        const QStringList hints = lines.filter(QRegularExpression("^[^:]*2 Across (is|means)|^Try"));
        QCOMPARE(hints.size(), 6);
        const QStringList starts{"At least one", "2 Across is a noun", "2 Across means",
                                 "Letter",       "2 Across is HELLO",  "Try"};
        for (int step = 0; step < starts.size(); ++step)
            QVERIFY2(hints[step].startsWith(starts[step]), qPrintable(hints[step]));
    }

    void anUnknownHintListsTheSteps() {
        CWH_VERIFY_CONTAINS(cwh_.run("play", "hint everything\n").err, "next, mistakes, kind");
    }

    void onlyACrypticHasStepsAboutWordplay() {
        cwh_.write("cryptic.ipuz", contentsOf(cwh::dataFile("puzzles/7-first-cryptic.ipuz")));
        const QByteArray moves = "help\nhint indicator 0 8 across\n";
        const Outcome cryptic = cwh_.run("play cryptic.ipuz", moves);
        CWH_VERIFY_CONTAINS(cryptic.out, "wordplay, indicator, pieces");
        CWH_VERIFY_CONTAINS(cryptic.out, "The indicator in 5 Across is \"displays\".");
        const Outcome plain = cwh_.run("play cryptic.ipuz --plain", moves);
        QVERIFY(!plain.out.contains("wordplay"));
        CWH_VERIFY_CONTAINS(plain.err, "choose from next, mistakes, kind, definition, letter, word\n");
        CWH_VERIFY_REFUSED(cwh_.run("play --plain --cryptic"), "--plain");
    }

    void aClueGetsOneLength() {
        cwh_.write("lengths.ipuz", contentsOf(fixture("lengths.ipuz")));
        const QString out = cwh_.run("play lengths.ipuz").out;
        for (const char* line : {": Inline (1-2)\n", ": Apart (2,1)\n", ": Bare (2)\n"})
            CWH_VERIFY_CONTAINS(out, line);
    }

    void finishingIsAcknowledgedAndSaved() {
        cwh_.run("new --sample game.ipuz");
        const Outcome outcome = cwh_.run("play game.ipuz", QByteArray("hint\n").repeated(50) + "save\n");
        QCOMPARE(outcome.out.count("Solved"), 1);
        QCOMPARE(cwh_.run("check game.ipuz").exit, 0);
    }

    void saveDoesNotOverwriteAnotherFile() {
        cwh_.write("other.ipuz", "precious");
        CWH_VERIFY_CONTAINS(cwh_.run("play", "save other.ipuz\n").err, "exists already");
        QCOMPARE(cwh_.read("other.ipuz"), "precious");
    }
};

CWH_SUITE(PlayTest)
#include "play_test.moc"
