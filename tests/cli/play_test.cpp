#include "cli/run_cwh.h"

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

    void hintMendsAWrongLetter() {
        const Outcome outcome = cwh_.run("play", "add jello 1 1 across\nhint 1 1 across\n");
        CWH_VERIFY_CONTAINS(outcome.out, "Row 1, column 1 is H.");
        CWH_VERIFY_CONTAINS(outcome.err, "not saved");
    }

    void finishingIsAcknowledgedAndSaved() {
        cwh_.run("new --sample game.ipuz");
        const Outcome outcome = cwh_.run("play game.ipuz", QByteArray("hint\n").repeated(30) + "save\n");
        QCOMPARE(outcome.out.count("Solved"), 1);
        QCOMPARE(cwh_.run("check game.ipuz").exit, 0);
    }

    void saveSparesAnotherFile() {
        cwh_.write("other.ipuz", "precious");
        CWH_VERIFY_CONTAINS(cwh_.run("play", "save other.ipuz\n").err, "exists already");
        QCOMPARE(cwh_.read("other.ipuz"), "precious");
    }
};

CWH_SUITE(PlayTest)
#include "play_test.moc"
