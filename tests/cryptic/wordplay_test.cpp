#include "cryptic/wordplay.h"
#include "storage/word_sources.h"
#include "support/suite.h"
#include "words/compile.h"
#include "words/list_reader.h"

using namespace cwh;

class WordplayTest : public QObject {
    Q_OBJECT

    QString found(std::string_view clue, std::string_view pattern) const {
        QStringList lines;
        for (const LetterPlay& play : findWordplay(words_, meanings_, clue, parsePattern(pattern), {}))
            lines << QString::fromStdString(words_.gridForm(play.word) + ": " + play.reason);
        return lines.join("; ");
    }

    const WordList words_ = compileList(
        readWordList("listen\nsilent\nenlist\nhello\nshell\ndormitory\nhell\nface\nraft").entries);
    const Meanings meanings_ = openMeanings();

private slots:
    void findsAnagramsOfRuns() {
        QCOMPARE(found("Dirty room, rebuilt for sleepers (9)", "?????????"),
                 "DORMITORY: anagram of 'dirty room'");
        QCOMPARE(found("Café mixed", "????"), "FACE: anagram of 'café'");
    }

    void findsHiddenWords() {
        QCOMPARE(found("Greeting found in \"Shell oil\" (5)", "?????"), "HELLO: hidden in 'shell oil'");
    }

    void needsAnIndicatorBesideTheFodder() {
        QCOMPARE(found("Greek letter after pi (4)", "????"), "");
        QCOMPARE(found("Silent film star (6)", "??????"), "");
        QCOMPARE(found("Silent (anag) (6)", "L?????"), "LISTEN: anagram of 'silent'");
    }

    void leavesPlainCluesAlone() {
        QCOMPARE(found("Additive in Shell oil", "?????"), "");
        QCOMPARE(found("Confused, silent ___ (6)", "??????"), "");
    }

    void keepsToThePatternAndNeverRepeatsTheClue() {
        QCOMPARE(found("Silent, confused", "[LS]?????"), "LISTEN: anagram of 'silent'");
    }

    void emptyAndEndlessCluesYieldNothing() {
        QCOMPARE(found(" ... ", "*"), "");
        QCOMPARE(found(QByteArray("silent ").repeated(1000).toStdString(), "*"), "");
    }
};

CWH_SUITE(WordplayTest)
#include "wordplay_test.moc"
