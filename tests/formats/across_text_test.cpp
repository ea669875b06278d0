#include "formats/puz/across_text.h"

#include "formats/random_puzzle.h"
#include "support/suite.h"

#include <QStringEncoder>

using namespace cwh;
using namespace cwh::test;

class AcrossTextTest : public QObject {
    Q_OBJECT
private slots:
    void readsEverySection() {
        const LoadedPuzzle loaded = readPuzzle(sample().toUtf8());
        QCOMPARE(loaded.format->id, "across-text");
        QCOMPARE(loaded.warnings, QStringList());
        const Puzzle& puzzle = loaded.puzzle;
        Grid grid = gridOf({"cat", "on#"});
        grid[{0, 0}].style.circled = true;
        grid[{0, 2}].answer = "STAR";
        QCOMPARE(puzzle.grid, grid);
        QCOMPARE(puzzle.about, (Metadata{"Café", "Me", "", "&lt;DOWN&gt;"}));
        QCOMPARE(puzzle.clue(slotNamed(grid, "3 Across")).text, "&lt;Lit&gt;");
        QCOMPARE(puzzle.clue(slotNamed(grid, "2 Down")).text, "Article");
        QCOMPARE(readPuzzle(acrossTextFormat().write(puzzle)).puzzle, puzzle);
    }

    void theNameTxtStillMeansAPlainGrid() { QCOMPARE(formatForName("a.txt")->id, "plain"); }

    void readsUntidyFilesAlike() {
        QStringEncoder toUtf16(QStringEncoder::Utf16LE, QStringEncoder::Flag::WriteBom);
        const QByteArrayList variants{sample().replace("\n", "\r\n").toUtf8(),
                                      "\xEF\xBB\xBF" + sample().toUtf8(),
                                      sample().toLatin1(),
                                      toUtf16(sample()),
                                      "\n " + sample().replace("\n", " \n\n\t").toUtf8(),
                                      sample().replace("<GRID>", "<grid>").replace("3x2", "3 X 2").toUtf8()};
        for (const QByteArray& bytes : variants)
            QCOMPARE(readPuzzle(bytes).puzzle, read(sample()).puzzle);
    }

    void readsTheQuirks() {
        QCOMPARE(read(sample().replace("cA#\nON.", "XXX\nXX:")).puzzle.grid, gridOf({"...", "..#"}));
        const QString plain = sample().replace("MARK;", "").replace("STAR:S", "[75]:T");
        QCOMPARE(read(plain).puzzle.grid, gridOf({"cat", "on#"}));
        const Puzzle lacksClue = read(sample().replace("Firm", "")).puzzle;
        QCOMPARE(lacksClue.clue(slotNamed(lacksClue.grid, "2 Down")).text, "Article");
    }

    void aDiagramlessStaysOne() {
        const Puzzle puzzle = read(sample().replace("ON.", "ON:")).puzzle;
        QVERIFY(acrossTextFormat().write(puzzle).contains("ON:"));
    }

    void namesWhatIsWrong() {
        const auto refusal = [](const char* from, const char* to) {
            return errorFrom([&] { read(sample().replace(from, to)); });
        };
        CWH_VERIFY_CONTAINS(refusal("3x2", "big"), "line 8: the size");
        CWH_VERIFY_CONTAINS(refusal("3x2", "101x2"), "from 1 to 100");
        CWH_VERIFY_CONTAINS(refusal("3x2", "3x3"), "2 rows");
        CWH_VERIFY_CONTAINS(refusal("ON.", "ON"), "line 11: the row has 2 cells");
        CWH_VERIFY_CONTAINS(read(sample().replace("Firm\n", "")).warnings.join(' '), "1 Down clues for 2");
        CWH_VERIFY_CONTAINS(read(sample().replace("MARK;", "oops")).warnings.join(' '), "Line 13");
    }

    void randomPuzzlesKeepTheirAnswers() {
        Random random(1);
        for (int round = 0; round < 300; ++round) {
            const Puzzle puzzle = randomPuzzle(random);
            const LoadedPuzzle loaded = readPuzzle(acrossTextFormat().write(puzzle));
            QCOMPARE(loaded.warnings, QStringList());
            for (const Position at : puzzle.grid.positions()) {
                const std::string& answer = puzzle.grid[at].answer;
                QCOMPARE(loaded.puzzle.grid.isOpen(at), puzzle.grid.isOpen(at));
                QCOMPARE(loaded.puzzle.grid[at].answer, answer == ":" ? "" : answer);
            }
            QCOMPARE(readPuzzle(acrossTextFormat().write(loaded.puzzle)).puzzle, loaded.puzzle);
        }
    }

private:
    static QString sample() {
        return "<ACROSS PUZZLE V2>\n<TITLE>\nCafé\n<AUTHOR>\nMe\n<COPYRIGHT>\n"
               "<SIZE>\n3x2\n<GRID>\ncA#\nON.\n<REBUS>\nMARK;\n#:STAR:S\n"
               "<ACROSS>\nPet\n<Lit>\n<DOWN>\nFirm\nArticle\n<NOTEPAD>\n<DOWN>\n";
    }
    static LoadedPuzzle read(const QString& text) { return readPuzzle(text.toUtf8()); }
};

CWH_SUITE(AcrossTextTest)
#include "across_text_test.moc"
