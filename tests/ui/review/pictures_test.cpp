#include "board/clue_text.h"
#include "games/sudoku_board.h"
#include "model/frame_geometry.h"
#include "print/output.h"
#include "ui/support/library_driver.h"
#include "ui/support/review_driver.h"

#include <QClipboard>
#include <QPainter>
#include <QSpinBox>
#include <QTemporaryDir>

namespace cwh::test {
namespace {

constexpr int drawnCellSide = 50;
constexpr int drawnMargin = 60;

/// `cells` has a character for each: `#` is a block, `.` is blank, and others are printed.
QImage drawnGrid(int side, const QString& cells) {
    const int extent = side * drawnCellSide + 2 * drawnMargin;
    QImage page(extent, extent, QImage::Format_RGB32);
    page.fill(Qt::white);
    QPainter painter(&page);
    QFont font("DejaVu Sans");
    font.setPixelSize(drawnCellSide * 2 / 3);
    painter.setFont(font);
    painter.setPen(QPen(Qt::black, 2));
    for (int cell = 0; cell < cells.size(); ++cell) {
        const QRect square(drawnMargin + cell % side * drawnCellSide,
                           drawnMargin + cell / side * drawnCellSide, drawnCellSide, drawnCellSide);
        painter.drawRect(square);
        if (cells[cell] == '#')
            painter.fillRect(square, Qt::black);
        else if (cells[cell] != '.')
            painter.drawText(square, Qt::AlignCenter, cells[cell]);
    }
    return page;
}

} // namespace

/// The ways in, with real scans.
class PicturesTest : public QObject {
    Q_OBJECT

private slots:
    void initTestCase() {
        if (!canScan())
            QSKIP("This build cannot scan");
    }

    void aDroppedPdfIsReadAndItsCornersAndSizeAreCorrected() {
        const QTemporaryDir folder;
        const QString path = folder.filePath("page.pdf");
        WindowDriver app;
        app.window().files().openIncluded("3-rainy-day.ipuz");
        const Puzzle printed = app.document().puzzle();
        exportDrawing(printed, {}, path);
        dropOn(app.find("grid"), {path});
        QVERIFY(isReviewing(app));
        QCOMPARE(app.text("scanDoubts"), "✓ Nothing is in doubt.");

        const QPointF corner = cornersOf(reviewOf(app).frame())[2];
        dragOnPicture(app, corner, corner + QPointF(8, 8));
        QVERIFY(!app.find("acceptScan")->isEnabled());
        app.settle();
        const GridFrame asked = *reviewOf(app).scan().request.frame;
        QCOMPARE_LT(QLineF(cornersOf(asked)[2], corner + QPointF(8, 8)).length(), 4);
        QCOMPARE(asked.width, 0);
        QVERIFY(!reviewOf(app).scan().request.wantsWords);

        app.find("scanRows")->setFocus();
        pressAndSettle(app, Qt::Key_Down);
        QCOMPARE(reviewOf(app).proof()->puzzle.grid.height(), printed.grid.height() - 1);
        app.press(Qt::Key_Return);
        app.press(Qt::Key_Z, Qt::ControlModifier);
        pressAndSettle(app, Qt::Key_Return);
        QVERIFY(haveSameLayout(app.document().grid(), printed.grid));
        for (const Slot& entry : app.document().slotMap().all())
            QCOMPARE(wordingOf(app.document().puzzle().clue(entry)), wordingOf(printed.clue(entry)));
        QVERIFY(app.document().path().isEmpty());
    }

    void aGridAndItsCluesMayBeDroppedTogether() {
        const QTemporaryDir folder;
        QImage blank(400, 400, QImage::Format_RGB32);
        blank.fill(Qt::white);
        QVERIFY(blank.save(folder.filePath("clues.png")));
        QVERIFY(drawnGrid(4, "#..............#").save(folder.filePath("grid.png")));
        WindowDriver app;
        dropOn(app.find("grid"), {folder.filePath("clues.png"), folder.filePath("grid.png")});
        QVERIFY(isReviewing(app));
        QCOMPARE(app.text("scanResult"), "4×4, 0 clues");
        QVERIFY(!reviewOf(app).pageOf({.page = 1}).isNull());
    }

    void droppedImageDataIsRead() {
        QMimeData data;
        data.setImageData(drawnGrid(4, "#..............#"));
        WindowDriver app;
        dropDataOn(app.find("grid"), data);
        QVERIFY(isReviewing(app));
        QCOMPARE(app.text("scanResult"), "4×4, 0 clues");
    }

    void aPastedImageWithNoGridIsFramedByHand() {
        QImage page(400, 400, QImage::Format_RGB32);
        page.fill(Qt::white);
        WindowDriver app;
        QGuiApplication::clipboard()->setImage(page);
        pressAndSettle(app, Qt::Key_V, Qt::ControlModifier);
        QCOMPARE(app.text("scanResult"), "No grid was found");

        dragOnPicture(app, {20, 150}, {220, 250});
        const double right = reviewOf(app).frame().corners[1].x;
        QCOMPARE_LT(std::abs(right - 220), 2);
        app.press(Qt::Key_Space);
        app.press(Qt::Key_Right, Qt::ShiftModifier);
        CWH_TRY_VERIFY(reviewOf(app).frame().corners[1].x > right);
        // Once the frame has been read, both sides have a guess.
        app.settle();
        for (const char* side : {"scanColumns", "scanRows"}) {
            app.find<QSpinBox>(side)->setFocus(Qt::TabFocusReason);
            app.type("4\r");
        }
        QCOMPARE(app.text("scanResult"), "4×4, 0 clues");
    }

    void aGridOfUnknownSizeIsSquareWhenOneSideIsGiven() {
        QImage page(400, 400, QImage::Format_RGB32);
        page.fill(Qt::white);
        WindowDriver app;
        QGuiApplication::clipboard()->setImage(page);
        pressAndSettle(app, Qt::Key_V, Qt::ControlModifier);
        QCOMPARE(app.text("scanResult"), "No grid was found");
        app.find<QSpinBox>("scanColumns")->setFocus(Qt::TabFocusReason);
        app.type("4\r");
        QCOMPARE(app.text("scanResult"), "4×4, 0 clues");
    }

    void aSudokuOpenedAsACrosswordGoesToItsPage() {
        const QString digits =
            "53..7....6..195....98....6.8...6...34..8.3..17...2...6.6....28....419..5....8..79";
        const QTemporaryDir folder;
        QVERIFY(drawnGrid(9, digits).save(folder.filePath("sudoku.png")));
        WindowDriver app;
        app.expectFileDialog(folder.filePath("sudoku.png"));
        app.choose("open");
        QVERIFY(isReviewing(app));
        pressAndSettle(app, Qt::Key_Return);
        QCOMPARE(sudokuText(app.find<SudokuBoard>("sudokuBoard")->scene().givens), digits.toStdString());
    }

    void aStoppedOrFailedScanChangesNothing() {
        const QTemporaryDir folder;
        writeTo(folder.filePath("torn.png"), "\x89PNG torn");
        WindowDriver app;
        const Puzzle before = app.document().puzzle();
        app.expectPrompt(QMessageBox::Ok);
        app.window().files().open(folder.filePath("torn.png"));
        QVERIFY(!isReviewing(app));
        CWH_VERIFY_CONTAINS(app.lastPrompt(), "torn.png");

        QVERIFY(drawnGrid(3, "....#....").save(folder.filePath("ring.png")));
        app.window().files().open(folder.filePath("ring.png"));
        QCOMPARE(app.workspace().jobs.activity()->title, "Reading the picture");
        app.find<QAction>("escape")->trigger();
        QVERIFY(!isReviewing(app));
        QVERIFY(app.document().puzzle() == before);
    }
};

CWH_SUITE(PicturesTest)

} // namespace cwh::test

#include "pictures_test.moc"
