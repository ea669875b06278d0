#include "formats/puzzle_file.h"
#include "support/suite.h"

using namespace cwh;

class DraftMarksTest : public QObject {
    Q_OBJECT

    static Puzzle withDraft() {
        Puzzle puzzle = samplePuzzle();
        puzzle.clues.begin()->second.isDraft = true;
        puzzle.enumerated = false;
        return puzzle;
    }

private slots:
    void ipuzKeepsThemAndOtherFormatsSayTheyDoNot() {
        const Format& ipuz = *formatForId("ipuz");
        Puzzle read = readPuzzle(writePuzzle(withDraft(), ipuz)).puzzle;
        QVERIFY(read == withDraft());
        read.clues.begin()->second.isDraft = false;
        QVERIFY(readPuzzle(writePuzzle(read, ipuz)).puzzle == read);
        QVERIFY(losses(withDraft(), *formatForId("puz")).contains("which clues are drafts"));
    }

    void aClueRewrittenElsewhereIsNoDraft() {
        QByteArray bytes = writePuzzle(withDraft(), *formatForId("ipuz"));
        bytes.replace(bytes.indexOf("Friendly"), 8, "Cheerful");
        const Clue clue = readPuzzle(bytes).puzzle.clues.begin()->second;
        QCOMPARE(clue.text, "Cheerful greeting");
        QVERIFY(!clue.isDraft);
    }
};

CWH_SUITE(DraftMarksTest)
#include "draft_marks_test.moc"
