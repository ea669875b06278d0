#include "board/enumeration.h"
#include "games/sudoku_board.h"
#include "services/qt_text.h"
#include "ui/support/review_driver.h"

#include <QClipboard>
#include <QLineEdit>

namespace cwh::test {
namespace {

constexpr double seenCellSide = 40;

PictureScan blankScan(Subject subject) {
    QImage paper(600, 600, QImage::Format_RGB32);
    paper.fill(Qt::white);
    return {
        .request = {.subject = subject, .page = 1}, .pages = {{}}, .picture = paper, .flattened = {paper}};
}

GridFrame seenFrame(int side) {
    const double end = side * seenCellSide;
    return {{{{0, 0}, {end, 0}, {end, end}, {0, end}}}, side, side};
}

/// One under another, below the grid.
std::vector<SeenWord> seenLines(const QStringList& lines) {
    std::vector<SeenWord> words;
    double top = 200;
    for (const QString& line : lines) {
        double left = 20;
        for (const QString& word : line.split(' ')) {
            const double right = left + 10.0 * static_cast<double>(word.size());
            words.push_back({word.toStdString(), {left, top, right, top + 16}});
            left = right + 8;
        }
        top += 22;
    }
    return words;
}

const QStringList ringClues{"ACROSS", "1 Purring pet (3)", "3 Morning damp (3)",
                            "DOWN",   "1 Chewed food (3)", "2 Pull a boat (3)"};

/// Three by three, with a block in the middle.
PictureScan ringScan(const QStringList& lines = ringClues) {
    PictureScan scan = blankScan(Subject::Crossword);
    PageReading& page = scan.pages.front();
    page.grid = {seenFrame(3), std::vector<SeenCell>(9)};
    page.grid->cells[4].closed = 1;
    page.gridBox = {0, 0, 3 * seenCellSide, 3 * seenCellSide};
    page.words = seenLines(lines);
    return scan;
}

void review(WindowDriver& app, const PictureScan& scan) {
    reviewOf(app).open({scan});
    app.settle();
}

QString acceptedClue(WindowDriver& app, int index) {
    return qt(withEnumeration(app.document().puzzle().clue(app.document().slotMap().all().at(index))));
}

} // namespace

/// The review of readings that are made by hand, and so need no scanning.
class CorrectionsTest : public QObject {
    Q_OBJECT

private slots:
    void enterOpensThePuzzleUnsavedWithItsPictureAtHand() {
        WindowDriver app;
        const Puzzle before = app.document().puzzle();
        review(app, ringScan());
        QCOMPARE(app.text("scanResult"), "3×3, 4 clues");
        QCOMPARE(app.text("scanDoubts"), "✓ Nothing is in doubt.");
        QVERIFY(!app.find("nextDoubt")->isVisible() && !app.find("scanPage")->isVisible());
        pressAndSettle(app, Qt::Key_E, Qt::ControlModifier);
        QCOMPARE(app.document().mode(), Mode::Solve);
        QVERIFY(app.document().puzzle() == before);

        pressAndSettle(app, Qt::Key_Return);
        QVERIFY(!isReviewing(app));
        QCOMPARE(acceptedClue(app, 0), "Purring pet (3)");
        QVERIFY(app.document().isModified() && app.document().path().isEmpty());
        app.type("cat");
        QCOMPARE(app.row(0), "CAT");
        QVERIFY(app.find("keptPicture")->isVisible());
        app.press(Qt::Key_F12);
        QVERIFY(!app.find("keptPicture")->isVisible());
        app.click("picture");
        QVERIFY(app.find("keptPicture")->isVisible());
        app.load("..\n..\n", Mode::Solve);
        app.press(Qt::Key_F12);
        QVERIFY(!app.find("keptPicture")->isVisible() && !app.find<QAction>("picture")->isVisible());
    }

    void nothingIsLostWithoutAQuestion() {
        WindowDriver app;
        app.load("..\n..\n", Mode::Edit);
        app.type("a");
        review(app, ringScan());
        app.expectPrompt(QMessageBox::Cancel);
        pressAndSettle(app, Qt::Key_Return);
        CWH_VERIFY_CONTAINS(app.lastPrompt(), "Save the changes");
        QVERIFY(isReviewing(app));

        clickProofCell(app, "crosswordProof", {0, 0});
        app.expectPrompt(QMessageBox::Discard);
        app.click("cancelScan");
        QVERIFY(!isReviewing(app));
        CWH_VERIFY_CONTAINS(app.lastPrompt(), "corrections will be lost");
        QCOMPARE(app.row(0), "A.");
    }

    void aTypedClueSurvivesChangesOfBlocks() {
        WindowDriver app;
        review(app, ringScan());
        app.clickRow("proofClues", 1);
        QCOMPARE(app.text("proofClueName"), "3 Across");
        app.press(Qt::Key_A, Qt::ControlModifier);
        app.type("Drops < dawn (3)");
        clickProofCell(app, "crosswordProof", {1, 1});
        CWH_VERIFY_CONTAINS(app.text("scanDoubts"), "with no clue");
        app.press(Qt::Key_Z, Qt::ControlModifier);
        QCOMPARE(app.text("scanDoubts"), "✓ Nothing is in doubt.");
        pressAndSettle(app, Qt::Key_Return);
        QCOMPARE(acceptedClue(app, 1), "Drops < dawn (3)");
    }

    void circlesBarsAndLettersAreCorrected() {
        WindowDriver app;
        PictureScan scan = ringScan({});
        scan.pages.front().grid->cells[0].letter = 'X';
        review(app, scan);
        app.press(Qt::Key_Delete);
        app.press(Qt::Key_Right);
        app.type("a");
        app.click("circleTool");
        clickProofCell(app, "crosswordProof", {2, 2});
        app.click("barTool");
        clickProofCell(app, "crosswordProof", {2, 1}, {-0.4, 0});
        pressAndSettle(app, Qt::Key_Return);
        const Grid& grid = app.document().grid();
        QCOMPARE(app.row(0), ".A.");
        QVERIFY((grid[{2, 2}].style.circled && grid[{2, 0}].style.barRight));
    }

    void theDoubtsAreVisitedInTurn() {
        WindowDriver app;
        PictureScan scan = ringScan({});
        scan.pages.front().grid->cells[2].marksInDoubt = true;
        review(app, scan);
        CWH_VERIFY_CONTAINS(app.text("scanDoubts"), "No clues were found");
        QGuiApplication::clipboard()->setText("ACROSS\n1 Pet (4)\n3 Damp\nDOWN\n1 Food\n7 Stray");
        app.press(Qt::Key_V, Qt::ControlModifier);
        QCOMPARE(app.text("scanDoubts"),
                 "⚠ Check 1 cell, 1 clue, 1 entry with no clue, 1 clue with no entry.");

        app.press(Qt::Key_F3);
        const auto* board = app.find<CellBoard>("crosswordProof");
        QCOMPARE(board->spokenCell(board->currentCell()), "row 1, column 3, blank, in doubt");
        app.press(Qt::Key_F3);
        QCOMPARE(app.text("proofClueName"), "1 Across");
        app.type("\b\b3)\r");
        QCOMPARE(app.text("proofClueName"), "2 Down");
        app.type("Pull\r");
        QCOMPARE(app.find<QLineEdit>("proofClueText")->text(), "Stray");
        app.type("\r");
        QCOMPARE(app.text("scanDoubts"), "⚠ Check 1 cell, 1 clue with no entry.");
        pressAndSettle(app, Qt::Key_Return);
        QCOMPARE(acceptedClue(app, 0), "Pet (3)");
        QCOMPARE(acceptedClue(app, 3), "Pull");
    }

    void aPageOfCluesGoesToTheOpenPuzzle() {
        WindowDriver app;
        app.load("C..\n.#.\n...\n", Mode::Edit);
        PictureScan scan = blankScan(Subject::Crossword);
        scan.pages.front().words = seenLines(ringClues);
        review(app, scan);
        QCOMPARE(app.text("scanResult"), "No grid was found");
        pressAndSettle(app, Qt::Key_Return);
        app.click("useClues");
        QCOMPARE(app.text("scanResult"), "4 clues for the open puzzle");
        pressAndSettle(app, Qt::Key_Return);
        QCOMPARE(acceptedClue(app, 3), "Pull a boat (3)");
        QCOMPARE(app.row(0), "C..");
        app.press(Qt::Key_Z, Qt::ControlModifier);
        QCOMPARE(acceptedClue(app, 3), "");
    }

    void aSudokuIsCorrectedAndGoesToItsPage() {
        WindowDriver app;
        const Sudoku givens =
            parseSudokus("53..7....6..195....98....6.8...6...34..8.3..17...2...6.6....28....419..5....8..79")
                .front();
        PictureScan scan = blankScan(Subject::SudokuGrid);
        scan.pages.front().sudoku = {seenFrame(9), givens, SudokuCells().set(1)};
        scan.pages.front().sudoku->digits[1] = 7;
        review(app, scan);
        QCOMPARE(app.text("scanDoubts"), "⚠ Check 2 cells. It has no solution, so a digit is wrong.");
        QVERIFY(!app.find("proofClues")->isVisible() && !app.find("scanRows")->isVisible());
        app.click("nextDoubt");
        app.type("3");
        QCOMPARE(app.text("scanDoubts"), "✓ Nothing is in doubt.");
        pressAndSettle(app, Qt::Key_Return);
        QVERIFY(app.find("sudokuBoard")->isVisible());
        QCOMPARE(app.find<SudokuBoard>("sudokuBoard")->scene().givens, givens);
    }
};

CWH_SUITE(CorrectionsTest)

} // namespace cwh::test

#include "corrections_test.moc"
