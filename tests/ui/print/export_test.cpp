#include "formats/puzzle_file.h"
#include "print/output.h"
#include "samples.h"
#include "ui/support/window_driver.h"

#include <QComboBox>
#include <QDialogButtonBox>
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
            QTest::keyClick(dialog.findChild<QComboBox*>("medium"), Qt::Key_End);
            QTest::mouseClick(dialog.findChild<QDialogButtonBox*>()->button(QDialogButtonBox::Ok),
                              Qt::LeftButton);
        });
        app.expectFileDialog(folder_.filePath("mine"));
        app.choose("export");
        app.settle();
        CWH_VERIFY_CONTAINS(app.toast(), "mine.svg");
        QVERIFY(contentsOf(folder_.filePath("mine.svg")).contains(">Q<"));
    }
};

CWH_SUITE(ExportTest)

} // namespace cwh::test

#include "export_test.moc"
