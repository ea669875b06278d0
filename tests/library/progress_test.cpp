#include "board/grids.h"
#include "formats/samples.h"
#include "library/progress_store.h"
#include "library/scratch_library.h"

using namespace cwh;
using namespace cwh::test;

class ProgressTest : public QObject {
    Q_OBJECT

private slots:
    void theKeyNamesShapeAndClues() {
        Puzzle puzzle = numberedPuzzle(1);
        const QByteArray key = progressKey(puzzle);
        QVERIFY(progressKey(numberedPuzzle(2)) != key);
        puzzle.grid[{1, 1}].kind = CellKind::Void;
        for (const char* format : {"ipuz", "puz", "jpz", "xd"})
            QCOMPARE(progressKey(through(format, puzzle)), key);

        puzzle.about.title = "Renamed";
        puzzle.lock = Lock{"ABCDEFGH", 1};
        for (Cell& cell : puzzle.grid)
            cell.guess = std::exchange(cell.answer, "");
        QCOMPARE(progressKey(puzzle), key);
        puzzle.grid[{1, 1}].kind = CellKind::Open;
        QVERIFY(progressKey(puzzle) != key);
    }

    void gridsWithoutCluesDifferByTheirAnswers() {
        QVERIFY(progressKey({gridOf({"cat"})}) != progressKey({gridOf({"dog"})}));
    }

    void keepsRestoresAndForgets() {
        const ScratchLibrary scratch;
        Puzzle played = numberedPuzzle(1);
        played.grid[{0, 0}].guess = "ÇA";
        played.grid[{0, 0}].marks = {.pencilled = true, .wrong = true};
        played.grid[{0, 1}].marks = {.revealed = true, .wasWrong = true};
        played.progress = {75, "It's a '; pangram\nor not"};
        ProgressStore(scratch.folder()).keep(played, false);
        QVERIFY(!QFile::exists(scratch.indexPath()));

        ProgressStore store(scratch.folder());
        Puzzle opened = numberedPuzzle(1);
        opened.grid[{2, 2}].guess = "X";
        QVERIFY(store.restore(opened));
        QVERIFY(opened == played);
        Puzzle other = numberedPuzzle(2);
        QVERIFY(!store.restore(other));

        const SolveState state = store.states().at(progressKey(played));
        QCOMPARE(state.filled, 1);
        QCOMPARE(state.cells, 8);
        QCOMPARE(state.seconds, 75);
        QVERIFY(state.played.secsTo(QDateTime::currentDateTime()) < 60);
        store.forget(progressKey(played));
        QVERIFY(!store.restore(opened));
    }

    void itemsShowItAndRemovalKeepsIt() {
        const ScratchLibrary scratch;
        const QString path = scratch.write("a.puz", numberedPuzzle(1));
        scratch.addAll();
        QVERIFY(!scratch.open().items().at(0).progress.played.isValid());
        ProgressStore(scratch.folder()).keep(numberedPuzzle(1), true);
        scratch.open().remove(path);
        scratch.addAll();
        QVERIFY(scratch.open().items().at(0).progress.solved);
    }

    void aPuzzleIsSolvedOnlyIfItIsRight() {
        Puzzle puzzle{gridOf({"Cat"})};
        puzzle.grid[{0, 1}].guess = "A";
        puzzle.grid[{0, 2}].guess = "R";
        QCOMPARE(solveStateOf(puzzle).cells, 2);
        QVERIFY(!solveStateOf(puzzle).solved);
        puzzle.grid[{0, 2}].guess = "T";
        QVERIFY(solveStateOf(puzzle).solved);
    }

    void opensTheFirstSchema() {
        const ScratchLibrary scratch;
        QVERIFY(QDir().mkpath(scratch.folder()));
        writeTo(scratch.indexPath(), contentsOf(fixture("stored-2/library/index.sqlite")));
        writeTo(scratch.progressPath(), contentsOf(fixture("stored-2/library/progress.sqlite")));
        Library library = scratch.open();
        const std::vector<LibraryItem> items = library.items();
        QCOMPARE(items.size(), 2U);
        QCOMPARE(items[0].title, "Puzzle 1");
        QCOMPARE(items[0].progress.seconds, 75);
        QCOMPARE(items[1].kind, ItemKind::Collection);
        QCOMPARE(cluesIn(library).first(), "CAT|Pet 1|2009-03-14|Puzzle 1");
        QCOMPARE(cluesIn(library).last(), "TEA|Café order|1997|bugle");
        QVERIFY(!library.needsRepair());

        Puzzle puzzle = numberedPuzzle(1);
        QVERIFY(ProgressStore(scratch.folder()).restore(puzzle));
        QCOMPARE((puzzle.grid[{0, 1}].guess), "A");
        QVERIFY((puzzle.grid[{0, 1}].marks.pencilled));
        QCOMPARE(puzzle.progress.notes, "A note");
        scratch.write("a.puz", numberedPuzzle(1));
        scratch.write("b.csv", "answer,clue,year,source\nTEA,Café order,1997,bugle\n");
        QCOMPARE(scratch.addAll().moved, 2);
    }
};

CWH_SUITE(ProgressTest)
#include "progress_test.moc"
