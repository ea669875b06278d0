#include "cryptic/wordplay.h"
#include "support/suite.h"
#include "words/compile.h"
#include "words/list_reader.h"

using namespace cwh;

class WordplayTest : public QObject {
    Q_OBJECT

    QString found(std::string_view clue, std::string_view pattern) const {
        QStringList lines;
        for (const LetterPlay& play : findWordplay(words_, clue, parsePattern(pattern), {}))
            lines << QString::fromStdString(words_.gridForm(play.word) + ": " + play.reason);
        return lines.join("; ");
    }

    const WordList words_ =
        compileList(readWordList("listen\nsilent\nenlist\nhello\nshell\ndormitory\nhell\nface").entries);

private slots:
    void findsAnagramsOfRuns() {
        QCOMPARE(found("Dirty room, rebuilt for sleepers", "?????????"),
                 "DORMITORY: anagram of 'dirty room'");
        QCOMPARE(found("Café mix", "????"), "FACE: anagram of 'café'");
    }

    void findsHiddenWords() {
        QCOMPARE(found("Greeting found in \"Shell oil\" (5)", "?????"), "HELLO: hidden in 'shell oil'");
        QCOMPARE(found("Shell oil", "H*"), "HELLO: hidden in 'shell oil'; HELL: hidden in 'shell'");
    }

    void keepsToThePatternAndNeverRepeatsTheClue() {
        QCOMPARE(found("Silent, oddly", "[LS]?????"), "LISTEN: anagram of 'silent'");
    }

    void emptyAndEndlessCluesYieldNothing() {
        QCOMPARE(found(" ... ", "*"), "");
        QCOMPARE(found(QByteArray("silent ").repeated(1000).toStdString(), "*"), "");
    }
};

CWH_SUITE(WordplayTest)
#include "wordplay_test.moc"
