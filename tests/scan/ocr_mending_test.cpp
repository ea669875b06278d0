#include "scan/ocr_mending.h"
#include "support/suite.h"

using namespace cwh;

class OcrMendingTest : public QObject {
    Q_OBJECT

private slots:
    void mendsLines() {
        QCOMPARE(mendOcrLine("What | saw {3.l]"), "What I saw (3,1)");
        QCOMPARE(mendOcrLine("Half ofa _ __ (4"), "Half of a ___ (4)");
        QCOMPARE(mendOcrLine("C.1.A. man , say ?"), "C.I.A. man, say?");
        QCOMPARE(mendOcrLine("Zip- ___- Doo"), "Zip-___-Doo");
    }

    void leavesSoundLinesAlone() {
        for (const char* line :
             {"Ill will (Fr.)", "Hit of the 1s and 2s (1961)", "Wait ... what?", "Ina Garten"})
            QCOMPARE(mendOcrLine(line), line);
    }

    void mendsWholeClues() {
        QCOMPARE(mendOcrClue("A matter of. habit, a.k.a. custom"), "A matter of habit, a.k.a. custom");
        QCOMPARE(mendOcrClue("lnn in “ Emma\" 5)"), "Inn in \"Emma\" (5)");
        QCOMPARE(mendOcrClue("Say “when”"), "Say “when”");
    }

    void noticesWhatCluesSeldomHave() {
        for (const char* clue : {"Say “when", "Toiled ~ won", "lower case", "Fish in1 pond"})
            QVERIFY2(looksMisread(clue), clue);
        QVERIFY(!looksMisread("Hit of the 1960s, or its 2nd verse (3,4)"));
    }

    void readsSpoiltLabels() {
        QCOMPARE(readMisreadNumber("l2."), 12);
        QCOMPARE(readMisreadNumber("Ant"), std::nullopt);
        QCOMPARE(gluedLabelSize("12.Was"), 3U);
        QCOMPARE(gluedLabelSize("Was"), 0U);
        QCOMPARE(readMisreadHeading("DOVN"), Direction::Down);
        QCOMPARE(readMisreadHeading("Town"), std::nullopt);
    }

    void dropsAnAnswerNotedAfterTheClue() { QCOMPARE(upToEnumeration("Fruit (5) APPLE"), "Fruit (5)"); }
};

CWH_SUITE(OcrMendingTest)
#include "ocr_mending_test.moc"
