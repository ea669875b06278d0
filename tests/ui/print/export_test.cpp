#include "formats/puzzle_file.h"
#include "html/web_page.h"
#include "print/output.h"
#include "samples.h"
#include "ui/support/window_driver.h"

#include <QComboBox>
#include <QDialogButtonBox>
#include <QLabel>
#include <QPainter>
#include <QPlainTextEdit>
#include <QProcess>
#include <QPushButton>
#include <QSvgRenderer>
#include <QTemporaryDir>

namespace cwh::test {

class ExportTest : public QObject {
    Q_OBJECT

    QTemporaryDir folder_;

    QByteArray drawn(const Puzzle& puzzle, const PrintOptions& options, const char* name) {
        exportDrawing(puzzle, options, folder_.filePath(name));
        return contentsOf(folder_.filePath(name));
    }

    /// The exit code of `cwh convert`, followed by its standard error.
    QString convert(const QStringList& words) {
        QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
        for (const char* name : {"DISPLAY", "WAYLAND_DISPLAY", "QT_QPA_PLATFORM", "XDG_RUNTIME_DIR"})
            environment.remove(name);
        QProcess cwh;
        cwh.setProcessEnvironment(environment);
        cwh.setWorkingDirectory(folder_.path());
        cwh.start(QCoreApplication::applicationDirPath() + "/cwh", QStringList("convert") + words);
        cwh.waitForFinished();
        return QString::number(cwh.exitCode()) + cwh.readAllStandardError();
    }

    static void pick(QDialog& dialog, const char* box, const char* start) {
        QTest::keyClicks(dialog.findChild<QComboBox*>(box), start);
    }

    static void accept(QDialog& dialog) {
        QTest::mouseClick(dialog.findChild<QDialogButtonBox*>()->button(QDialogButtonBox::Ok),
                          Qt::LeftButton);
    }

    QByteArray exported(WindowDriver& app, const char* name, const std::function<void(QDialog&)>& choose) {
        app.expectDialog([&](QDialog& dialog) {
            choose(dialog);
            accept(dialog);
        });
        app.expectFileDialog(folder_.filePath(name));
        app.choose("export");
        app.settle();
        return contentsOf(folder_.filePath(name));
    }

private slots:
    void showsOnlyTheLettersAskedFor() {
        Puzzle puzzle{Grid(2, 1)};
        puzzle.grid[{0, 0}] = {.answer = "HEART", .guess = "SPADE"};
        puzzle.grid[{0, 1}] = {.answer = "CLUB", .given = true};
        puzzle.about.title = "Hearts &amp; &lt;minds&gt;";
        for (const Show show : {Show::Blank, Show::Progress, Show::Solved}) {
            const QByteArray svg = drawn(puzzle, {show}, "a.svg");
            QVERIFY(QSvgRenderer(svg).isValid());
            QVERIFY(svg.contains("CLUB"));
            QCOMPARE(svg.contains("SPADE"), show == Show::Progress);
            QCOMPARE(svg.contains("HEART"), show == Show::Solved);
        }
    }

    void paintsBlocksShadesVoidsAndBars() {
        Puzzle puzzle{Grid(5, 1)};
        puzzle.grid[{0, 0}].kind = CellKind::Block;
        puzzle.grid[{0, 1}].style = {.barRight = true, .shade = 0xFFCC00};
        puzzle.grid[{0, 4}].kind = CellKind::Void;
        PrintOptions options{.gridOnly = true};
        const Page page = layOutPicture(puzzle, options);
        const auto colourAt = [&](double col, double row) {
            const QPointF at = (page.grid.topLeft() + QPointF(col, row) * page.grid.height()) / dot;
            return QImage::fromData(drawn(puzzle, options, "a.PNG")).pixelColor(at.toPoint());
        };
        QCOMPARE(colourAt(0.5, 0.5), Qt::black);
        QCOMPARE(colourAt(1.5, 0.5), QColor(0xFFCC00));
        QCOMPARE(colourAt(2.025, 0.5), Qt::black);
        QCOMPARE(colourAt(3.025, 0.5), Qt::white);
        QCOMPARE(colourAt(3.5, 0), Qt::black);
        QCOMPARE(colourAt(4.5, 0), Qt::white);
        options.saveInk = true;
        QVERIFY(colourAt(0.5, 0.5).lightness() > 128);
    }

    void aRefusalLeavesTheFileAsItWas() {
        const QByteArray before = drawn({}, {}, "kept.pdf");
        CWH_VERIFY_CONTAINS(errorFrom([&] { drawn({}, {Show::Solved}, "kept.pdf"); }), "no answers");
        QCOMPARE(contentsOf(folder_.filePath("kept.pdf")), before);
        CWH_VERIFY_CONTAINS(errorFrom([&] { drawn({}, {}, "a.gif"); }), ".pdf, .png or .svg");
    }

    void theCommandLineDrawsWithNoDisplay() {
        savePuzzle(cluedPuzzle(15, 1), folder_.filePath("in.ipuz"), formats().front());
        QCOMPARE(convert({"in.ipuz", "out.pdf", "--paper", "letter"}), "0");
        QVERIFY(contentsOf(folder_.filePath("out.pdf")).contains("/MediaBox [0 0 612"));
        CWH_VERIFY_CONTAINS(convert({"in.ipuz", "out.pdf", "--paper", "a9"}), "2cwh: --paper takes");
        CWH_VERIFY_CONTAINS(convert({"in.ipuz", "nowhere/out.png"}), "2cwh: ");
    }

    void theWindowExportsWhatItPreviews() {
        WindowDriver app;
        app.document().replace(cluedPuzzle(5, 1), Mode::Solve);
        app.expectDialog([](QDialog& dialog) {
            QTest::keyClick(dialog.findChild<QComboBox*>("show"), Qt::Key_End);
            pick(dialog, "target", "SVG");
            accept(dialog);
        });
        app.expectFileDialog(folder_.filePath("mine"));
        app.choose("export");
        app.settle();
        CWH_VERIFY_CONTAINS(app.toast(), "mine.svg");
        QVERIFY(contentsOf(folder_.filePath("mine.svg")).contains(">Q<"));
    }

    void theCommandLineTakesALayoutAndOnlyItsOptions() {
        savePuzzle(cluedPuzzle(5, 1), folder_.filePath("in.ipuz"), formats().front());
        QCOMPARE(convert({"in.ipuz", "m.pdf", "--layout", "manuscript", "--address", "A", "--address", "B"}),
                 "0");
        QCOMPARE(convert({"in.ipuz", "w.pdf", "--layout", "worksheet", "--word-bank"}), "0");
        for (const char* name : {"m.pdf", "w.pdf"})
            QVERIFY(contentsOf(folder_.filePath(name)).contains("/Count 2"));
        CWH_VERIFY_CONTAINS(convert({"in.ipuz", "a.pdf", "--layout", "x"}), "2cwh: --layout takes one of");
        CWH_VERIFY_CONTAINS(convert({"in.ipuz", "a.pdf", "--word-bank"}), "only with --layout worksheet");
        CWH_VERIFY_CONTAINS(convert({"in.ipuz", "a.png", "--layout", "worksheet"}), "ends in .pdf");
        CWH_VERIFY_CONTAINS(convert({"in.ipuz", "a.html", "--layout", "worksheet"}),
                            "2cwh: --layout goes only");
    }

    void theWindowRemembersAnAddressOutsideThePuzzle() {
        WindowDriver app;
        app.document().replace(cluedPuzzle(5, 1), Mode::Solve);
        const Puzzle before = app.document().puzzle();
        QVERIFY(exported(app, "sent.pdf", [](QDialog& dialog) {
                    QVERIFY(!dialog.findChild<QWidget*>("address")->isVisible());
                    pick(dialog, "pageLayout", "M");
                    QTest::keyClicks(dialog.findChild<QWidget*>("address"), "9 Elm Row");
                }).contains("/Count 2"));
        QVERIFY(app.document().puzzle() == before);
        QVERIFY(!exported(app, "sent.ipuz", [](QDialog& dialog) {
                     QCOMPARE(dialog.findChild<QComboBox*>("pageLayout")->currentText(), "Newspaper");
                     QCOMPARE(dialog.findChild<QPlainTextEdit*>("address")->toPlainText(), "9 Elm Row");
                     pick(dialog, "target", "ipuz");
                 }).contains("Elm"));
        QVERIFY(app.document().path().isEmpty());
    }

    void theWindowExportsAWebPageAndPuzzleFiles() {
        WindowDriver app;
        app.document().replace(crissCross(CellKind::Void), Mode::Solve);
        QCOMPARE(exported(app, "a.html", [](QDialog& dialog) { pick(dialog, "target", "Web"); }),
                 webPage(app.document().snapshot()));
        const QByteArray puz = exported(app, "a.puz", [](QDialog& dialog) {
            pick(dialog, "target", "Across Lite p");
            CWH_VERIFY_CONTAINS(dialog.findChild<QLabel*>("summary")->text(), "voids become blocks");
        });
        QVERIFY(readPuzzle(puz).puzzle.grid == crissCross(CellKind::Block).grid);
        QCOMPARE(readPuzzle(exported(app, "typed.xd", [](QDialog& /*dialog*/) {})).format->id, "xd");
    }

    void aWorksheetSpendsNoInkOnUnusedCells() {
        const PrintOptions options{.layout = PageLayout::Worksheet};
        const auto painted = [&](CellKind unused) {
            const Puzzle puzzle = crissCross(unused);
            const Page page = layOutFor(Medium::Pdf, puzzle, options).front();
            QImage image((page.size / point).toSize(), QImage::Format_RGB32);
            image.fill(Qt::white);
            QPainter painter(&image);
            paintPage(painter, page, image.width(), puzzle, options);
            return image.copy(QRectF(page.grid.topLeft() / point, page.grid.size() / point).toRect())
                .scaled(70, 50);
        };
        const QImage grid = painted(CellKind::Block);
        QCOMPARE(grid, painted(CellKind::Void));
        QCOMPARE(grid.pixelColor(55, 35), Qt::white);
        const int enclosed = grid.pixelColor(15, 15).lightness();
        QVERIFY(enclosed > 200 && enclosed < 240);
    }
};

CWH_SUITE(ExportTest)

} // namespace cwh::test

#include "export_test.moc"
