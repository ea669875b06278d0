#include "board/enumeration.h"
#include "formats/files.h"
#include "formats/puzzle_file.h"
#include "formats/word_bank.h"
#include "run_cwh.h"
#include "scan/scanner.h"
#include "storage/locations.h"

#include <QJsonDocument>
#include <QJsonObject>

namespace cwh::test {

class ScanCommandTest : public QObject {
    Q_OBJECT

    Terminal terminal_;
    const QString original_ = dataFile("puzzles/5-quick-lattice.ipuz");

    void print(const QString& arguments) {
        QCOMPARE(terminal_.run(QString("convert \"%1\" %2").arg(original_, arguments)).exit, 0);
    }

    Puzzle saved() const { return loadPuzzle(terminal_.path("out.ipuz")).puzzle; }

    static QStringList rowsOf(const Grid& grid, std::optional<Layer> letters = {}) {
        QStringList rows(grid.height());
        for (const Position at : grid.positions())
            rows[at.row] += !grid[at].isOpen() ? "#" : letters ? grid[at].text(*letters).c_str() : ".";
        return rows;
    }

    static QStringList cluesOf(const Puzzle& puzzle) {
        QStringList clues;
        for (const auto& [key, clue] : puzzle.clues)
            clues << QString::fromStdString(withEnumeration(clue));
        return clues;
    }

private slots:
    void initTestCase() {
        if (!canScan())
            QSKIP("This build leaves scanning out");
        print("page.pdf");
        print("grid.png --grid-only --show solved");
    }

    void aPrintedPuzzleComesBackWithNoDoubts() {
        const Outcome outcome = terminal_.run("scan page.pdf -o out.ipuz");
        QCOMPARE(outcome.err, "");
        QCOMPARE(outcome.exit, 0);
        const Puzzle original = loadPuzzle(original_).puzzle;
        QCOMPARE(rowsOf(saved().grid), rowsOf(original.grid));
        QCOMPARE(cluesOf(saved()), cluesOf(original));
        QVERIFY(!hasAnyAnswer(saved().grid));
    }

    void printedLettersAreGuesses() {
        const Outcome outcome = terminal_.run("scan - -o out.ipuz", terminal_.read("grid.png"));
        CWH_VERIFY_CONTAINS(outcome.err, "found no clues");
        QCOMPARE(rowsOf(saved().grid, Layer::Guesses),
                 rowsOf(loadPuzzle(original_).puzzle.grid, Layer::Answers));
        QVERIFY(!hasAnyAnswer(saved().grid));
    }

    void theCluesMayComeInASecondFile() {
        QCOMPARE(terminal_.run("scan grid.png --clues page.pdf -o out.ipuz").exit, 0);
        QCOMPARE(cluesOf(saved()), cluesOf(loadPuzzle(original_).puzzle));
    }

    void badInputLeavesTheOutputAlone() {
        terminal_.write("kept.ipuz", "before");
        terminal_.write("blank.pgm", "P5 300 200 255 " + QByteArray(60000, '\xFF'));
        terminal_.write("cut.pdf", terminal_.read("page.pdf").left(300));
        terminal_.write("huge.png", QByteArray(64 * megabyte + 1, 0));
        CWH_VERIFY_REFUSED(terminal_.run("scan blank.pgm -o kept.ipuz"),
                           "found no crossword grid in blank.pgm");
        CWH_VERIFY_REFUSED(terminal_.run("scan cut.pdf -o kept.ipuz"),
                           "cannot read cut.pdf: the PDF is damaged");
        CWH_VERIFY_REFUSED(terminal_.run("scan huge.png -o kept.ipuz"), "the limit of 64 MB");
        CWH_VERIFY_REFUSED(terminal_.run("scan page.pdf --page 9 -o kept.ipuz"), "it has no page 9");
        CWH_VERIFY_REFUSED(terminal_.run("scan page.pdf"), "-o");
        CWH_VERIFY_REFUSED(terminal_.run("sudoku scan blank.pgm"), "found no sudoku in blank.pgm");
        QCOMPARE(terminal_.read("kept.ipuz"), "before");
    }

    void aStoppedScanGivesNothing() {
        std::stop_source stop;
        const ScanWatch watch{stop.get_token(), [&](double /*done*/) { stop.request_stop(); }};
        QVERIFY(scanCrossword(readPictureFile(terminal_.path("page.pdf")), {}, watch).empty());
        QVERIFY(stop.stop_requested());
    }

    void publishedPagesGiveTheirBlocks() {
        const QString folder = qEnvironmentVariable("CWH_REFERENCE_DIR") + "/pictures/";
        if (!QFile::exists(folder + "expected.json"))
            QSKIP("CWH_REFERENCE_DIR has no pictures");
        const QJsonObject expected = QJsonDocument::fromJson(contentsOf(folder + "expected.json")).object();
        for (const QString& name : expected.keys()) {
            const QStringList rows = expected[name]["rows"].toVariant().toStringList();
            if (rows.isEmpty())
                continue;
            QCOMPARE(terminal_.run(QString("scan \"%1\" -o out.ipuz").arg(folder + name)).exit, 0);
            QCOMPARE(rowsOf(saved().grid), rows);
        }
    }
};

CWH_SUITE(ScanCommandTest)

} // namespace cwh::test

#include "scan_test.moc"
