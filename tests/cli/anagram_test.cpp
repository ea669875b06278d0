#include "cli/run_cwh.h"

using namespace cwh::test;

class AnagramCommandTest : public QObject {
    Q_OBJECT

    Terminal cwh_;

private slots:
    void printsTheLikeliestFirst() {
        QCOMPARE(cwh_.run("anagram eleven plus two --limit 1").out, "TWELVE PLUS ONE\n");
        QCOMPARE(cwh_.run("anagram \"The eyes!\" --limit 1").out, "THEY SEE\n");
        QCOMPARE(cwh_.run("anagram dormitory --limit 1").out, "DIRTY ROOM\n");
        const QStringList lines = cwh_.run("anagram listen").lines();
        QCOMPARE(lines.size(), 20);
        QCOMPARE(lines.first(), "SILENT");
        QVERIFY(!lines.contains("LISTEN"));
    }

    void takesAnEnumerationAndKnownLetters() {
        QCOMPARE(cwh_.run("anagram astronomer (4,6) --pattern m??nst* --limit 1").out, "MOON STARER\n");
        QCOMPARE(cwh_.run("anagram astronomers --pattern (2,4,5) --limit 1").out, "NO MORE STARS\n");
    }

    void usesYourOwnList() {
        cwh_.write("list.txt", "año\nmal\nano\n");
        QCOMPARE(cwh_.run("anagram lamoña --words list.txt --language es").out, "AÑO MAL\n");
        QCOMPARE(cwh_.run("anagram lemon --words list.txt --language es").exit, 1);
    }

    void namesWhatDisagrees() {
        CWH_VERIFY_REFUSED(cwh_.run("anagram listen (3,4)"), "the enumeration (3,4) is for 7 letters, but 6");
        CWH_VERIFY_REFUSED(cwh_.run("anagram listen --pattern s...."), "'s....' is for 5 letters, but 6");
        CWH_VERIFY_REFUSED(cwh_.run("anagram listen --pattern z*"), "'z*' has more of Z");
        CWH_VERIFY_REFUSED(cwh_.run("anagram listen (4,2) --pattern (2,4)"), "(4,2) disagrees");
        CWH_VERIFY_REFUSED(cwh_.run("anagram listen (4,2"), "malformed enumeration");
        CWH_VERIFY_REFUSED(cwh_.run("anagram !"), "no letters");
    }
};

CWH_SUITE(AnagramCommandTest)
#include "anagram_test.moc"
