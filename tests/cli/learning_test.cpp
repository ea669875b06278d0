#include "run_cwh.h"

#include <QDir>

using namespace cwh::test;

class LearningTest : public QObject {
    Q_OBJECT

    /// No dictionary could solve it, and ZQUIX is in none.
    static constexpr const char* riddles = "Title: Riddles\n\n\nZQUIX\n#####\nRAZOR\n#####\nTULIP\n\n\n"
                                           "A1. Planet of my tale ~ ZQUIX\nA2. Shadow's nemesis? ~ RAZOR\n"
                                           "A3. Bubble of 1637 ~ TULIP\n";

    static QDir stored(const QString& name = {}) {
        return qEnvironmentVariable("XDG_DATA_HOME") + "/crossword-helper/library/" + name;
    }

    static void addCollection(const Terminal& terminal) {
        terminal.write("clues.tsv",
                       "pubid\tyear\tanswer\tclue\nday\t2001\tZQUIX\tPlanet of my tale\n"
                       "eve\t2004\tZQUIX\tPlanet of my tale\neve\t2002\tZQUIX\tFar \x1b[31mworld\n"
                       "eve\t2004\tOX\tYoked beast\neve\t2004\tAX\tFeller\neve\t2004\tEX\tOld flame\n");
        QCOMPARE(terminal.run("library add clues.tsv").exit, 0);
    }

private slots:
    void cleanup() { stored().removeRecursively(); }

    void theLibraryIsUsedOnlyWhenAskedFor() {
        const Terminal terminal;
        const QString ask = "clue \"Planet of my tale\" --pattern ????? --explain";
        const QString before = terminal.run(ask).out;
        const Outcome empty = terminal.run(ask + " --library");
        QCOMPARE(empty.out, before);
        CWH_VERIFY_CONTAINS(empty.err, "the library has no clues");

        addCollection(terminal);
        QCOMPARE(terminal.run(ask).out, before);
        const QString best = terminal.run(ask + " --library").lines().value(0);
        QVERIFY2(best.startsWith("ZQUIX\t") && best.endsWith("clued like this 2 times"), qPrintable(best));
        QCOMPARE(terminal.run("clue --library --batch - --limit 1", "Planet of my tale\t?????\n").out,
                 "ZQUIX\n");

        terminal.run("library remove clues.tsv");
        QCOMPARE(terminal.run(ask + " --library").out, before);
    }

    void listsAWordsClues() {
        const Terminal terminal;
        QCOMPARE(terminal.run("library clues zquix").exit, 1);
        addCollection(terminal);
        const QStringList lines = terminal.run("library clues zquix").lines();
        QCOMPARE(lines.size(), 3);
        QCOMPARE(lines[0], "Planet of my tale\teve\t2004");
        QVERIFY(lines[1].endsWith("world\teve\t2002") && !lines[1].contains('\x1b'));
        CWH_VERIFY_REFUSED(terminal.run("library clues"), "name a word");
    }

    void aPuzzleNeverSpoilsItselfButOthersHelpIt() {
        const Terminal terminal;
        terminal.write("riddles.xd", riddles);
        QCOMPARE(terminal.run("convert riddles.xd other-name.puz").exit, 0);
        const QString alone = terminal.run("solve riddles.xd").out;
        QVERIFY(!alone.contains("ZQUIX"));
        QCOMPARE(terminal.run("library add other-name.puz").exit, 0);
        QCOMPARE(terminal.run("solve riddles.xd --library").out, alone);

        addCollection(terminal);
        CWH_VERIFY_CONTAINS(terminal.run("solve riddles.xd --library").out, "ZQUIX");
    }

    void aDamagedShelfIsCompiledAgain() {
        const Terminal terminal;
        addCollection(terminal);
        const QString sound = terminal.run("library clues zquix").out;
        const QString shelf = stored("shelves").entryInfoList(QDir::Files).value(0).filePath();
        writeTo(shelf, contentsOf(shelf).replace("Planet", "Xxxxxx"));
        QCOMPARE(terminal.run("library clues zquix").out, sound);

        writeTo(stored().filePath("index.sqlite"), "garbage");
        QCOMPARE(terminal.run("library clues zquix").out, sound);
        QCOMPARE(stored("shelves").entryList(QDir::Files).size(), 1);
    }
};

CWH_SUITE(LearningTest)
#include "learning_test.moc"
