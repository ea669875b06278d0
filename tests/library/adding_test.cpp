#include "board/links.h"
#include "formats/puzzle_file.h"
#include "library/progress_store.h"
#include "library/scratch_library.h"

#include <sys/stat.h>

using namespace cwh;
using namespace cwh::test;

class AddingTest : public QObject {
    Q_OBJECT

    static QString reasonFor(const AddReport& report, const QString& name) {
        for (const SkippedFile& file : report.skipped)
            if (file.path.endsWith('/' + name))
                return file.reason;
        return {};
    }

private slots:
    void nothingIsCreatedByLooking() {
        const ScratchLibrary scratch;
        QVERIFY(ProgressStore(scratch.folder()).states().empty());
        QVERIFY(!Library::exists(scratch.folder()));
        QVERIFY(!QFileInfo::exists(scratch.folder()));
        scratch.addAll();
        QVERIFY(Library::exists(scratch.folder()));
    }

    void addsAPuzzleWithItsClues() {
        const ScratchLibrary scratch;
        Puzzle puzzle = numberedPuzzle(1);
        puzzle.about = {.title = "<b>Tom's</b> &amp; Jo's", .author = "A. Setter"};
        puzzle.clues.begin()->second.text = "<i>Purring</i><br>pet (3)";
        puzzle.grid[{0, 0}].guess = "C";
        const AddReport report = scratch.open().add({scratch.write("bugle-2009-03-14.ipuz", puzzle)});
        QCOMPARE(report.puzzles, 1);
        QCOMPARE(report.clues, 4);

        const LibraryItem item = scratch.open().items().at(0);
        QCOMPARE(item.title, "Tom's & Jo's");
        QCOMPARE(item.author, "A. Setter");
        QCOMPARE(item.shape, "....#....");
        QCOMPARE(item.width, 3);
        QCOMPARE(item.key, progressKey(puzzle));
        QCOMPARE(item.progress.filled, 1);
        QCOMPARE(item.progress.cells, 8);
        QCOMPARE(scratch.clues().first(), "CAT|Purring pet|2009-03-14|Tom's & Jo's");

        puzzle.diagramless = true;
        QCOMPARE(itemOf(puzzle, {}).shape, ".........");
    }

    void onlyRealCluesOfCompleteAnswersCount() {
        const ScratchLibrary scratch;
        Puzzle puzzle = numberedPuzzle(1);
        const SlotMap map(puzzle.grid);
        puzzle.clues.erase(map.all()[1].key());
        linkAnswer(puzzle, map.all()[0], {map.all()[1]});
        puzzle.clues[map.all()[2].key()].text = "See 1 Across";
        puzzle.grid[{1, 2}].answer.clear();
        scratch.write("linked.ipuz", puzzle);
        scratch.write("locked.ipuz", contentsOf(fixture("locked.ipuz")));
        QCOMPARE(scratch.addAll().puzzles, 2);
        QCOMPARE(scratch.clues(), QStringList{"CATTEN|Pet 1||Puzzle 1"});
    }

    void theFilesOwnDateComesFirst() {
        const ScratchLibrary scratch;
        Puzzle puzzle = numberedPuzzle(1);
        puzzle.about.title = "May 6, 2002";
        const auto dateOf = [&](const QString& name, const char* before, const QByteArray& field) {
            QByteArray bytes = writePuzzle(puzzle, *formatForName(name));
            const QString path = scratch.write(name, bytes.insert(bytes.indexOf(before), field));
            return itemOf(loadPuzzle(path).puzzle, path).date;
        };
        QCOMPARE(dateOf("2001-01-01.ipuz", "\"title\"", "\"date\": \"03/04/2009\","), "2009-03-04");
        QCOMPARE(dateOf("2001-01-01.xd", "Title", "Date: 2009-03-04\n"), "2009-03-04");
        QCOMPARE(dateOf("2001-01-01.xd", "Title", ""), "2002-05-06");
    }

    void passesOverWhatIsNoPuzzle() {
        const ScratchLibrary scratch;
        scratch.write("deep/er/good.puz", numberedPuzzle(1));
        scratch.write("grid.txt", "CAT\nO#O\nTEN\n");
        scratch.write(".trash/old.puz", numberedPuzzle(2));
        const std::vector<std::tuple<QString, QByteArray, QString>> files{
            {"notes.txt", "Buy milk\nand some eggs\n", "not a puzzle"},
            {"words.txt", "CAT\nDOG\n", "not a puzzle"},
            {"photo.png", QByteArray("\x89PNG\0\1\2", 7), "not a puzzle"},
            {"empty.puz", "", "empty"},
            {"cut.ipuz", "{\n\"version\":", "line 2"},
            {"clues.tsv.gz", "\x1F\x8B\x08", "unpack"},
            {"all.zip", "PK\3\4", "unpack"},
            {"clues.xlsx", "PK\3\4", "save it as CSV"},
            {"bare.csv", "Pet,CAT\nSmall bed,COT\n", "no header"},
            {"none.csv", "clue,answer\nPet\n", "no clues; line 2"},
        };
        for (const auto& [name, bytes, reason] : files)
            scratch.write(name, bytes);
        QCOMPARE(mkfifo(QFile::encodeName(scratch.path("pipe.puz")), 0600), 0);
        QVERIFY(QFile::link(scratch.path(), scratch.path("deep/loop")));
        QVERIFY(QFile::link("self", scratch.path("self")));
        QVERIFY(QFile::link("/dev/zero", scratch.path("zero.puz")));
        scratch.open().items();
        QVERIFY(QFile::link(scratch.indexPath(), scratch.path("own")));

        const AddReport report = scratch.open().add({scratch.path(), scratch.path("gone.puz")});
        QCOMPARE(scratch.names(), (QStringList{"deep/er/good.puz", "grid.txt"}));
        for (const auto& [name, bytes, reason] : files)
            CWH_VERIFY_CONTAINS(reasonFor(report, name), reason);
        CWH_VERIFY_CONTAINS(reasonFor(report, "pipe.puz"), "pipe");
        CWH_VERIFY_CONTAINS(reasonFor(report, "zero.puz"), "device");
        CWH_VERIFY_CONTAINS(reasonFor(report, "self"), "cannot be read");
        CWH_VERIFY_CONTAINS(reasonFor(report, "gone.puz"), "No such file");
        CWH_VERIFY_CONTAINS(reasonFor(report, ".trash"), "hidden");
        CWH_VERIFY_CONTAINS(reasonFor(report, "own"), "library itself");
        QCOMPARE(report.skipped.size(), files.size() + 6);
    }

    void addingTwiceAddsNothing() {
        const ScratchLibrary scratch;
        scratch.write("a.ipuz", numberedPuzzle(1));
        scratch.write("a.tsv", numberedCollection(5));
        scratch.addAll();
        const std::vector<Shelf> shelves = scratch.open().shelves();
        for (const char* name : {"b.puz", "b.xd", "b.jpz"})
            scratch.write(name, numberedPuzzle(1));
        scratch.write("b.csv", numberedCollection(5).replace('\t', ',').replace("\n", "\r\n"));

        const AddReport report = scratch.addAll();
        QCOMPARE(report.puzzles + report.collections + report.clues, 0);
        QCOMPARE(report.known, 6);
        QCOMPARE(scratch.names(), (QStringList{"a.ipuz", "a.tsv"}));
        QCOMPARE(scratch.open().shelves(), shelves);
        QVERIFY(!scratch.open().needsRepair());
    }

    void aChangedFileReplacesItsCluesButGuessesChangeNoShelf() {
        const ScratchLibrary scratch;
        Puzzle puzzle = numberedPuzzle(1);
        scratch.write("a.ipuz", puzzle);
        scratch.addAll();
        const std::vector<Shelf> shelves = scratch.open().shelves();

        puzzle.grid[{0, 0}].guess = "C";
        scratch.write("a.ipuz", puzzle);
        QCOMPARE(scratch.addAll().known, 1);
        QCOMPARE(scratch.open().shelves(), shelves);
        QCOMPARE(scratch.open().items().at(0).progress.filled, 1);

        puzzle.clues.begin()->second.text = "Pet, 1?";
        scratch.write("a.ipuz", puzzle);
        QCOMPARE(scratch.addAll().puzzles, 1);
        QVERIFY(scratch.open().shelves() != shelves);
        QCOMPARE(scratch.clues().size(), 4);
        QCOMPARE(scratch.clues().first(), "CAT|Pet, 1?||Puzzle 1");
    }

    void anOldFileIsReadAgainOnlyOnceItChanges() {
        const ScratchLibrary scratch;
        QFile file(scratch.write("a.tsv", numberedCollection(1, "Old")));
        QVERIFY(file.open(QIODevice::ReadWrite));
        QVERIFY(file.setFileTime(QDateTime::currentDateTime().addDays(-1), QFile::FileModificationTime));
        scratch.addAll();
        QCOMPARE(scratch.addAll().known, 1);
        scratch.write("a.tsv", numberedCollection(1, "New"));
        QCOMPARE(scratch.addAll().collections, 1);
        QCOMPARE(scratch.clues(), QStringList{"WORD0|New 0||a.tsv"});
    }

    void aMissingFileIsMarkedAndFollowed() {
        const ScratchLibrary scratch;
        scratch.write("old/a.puz", numberedPuzzle(1));
        scratch.write("old/b.tsv", numberedCollection(2));
        scratch.addAll();
        const QStringList clues = scratch.clues();
        const std::vector<Shelf> shelves = scratch.open().shelves();
        QVERIFY(QDir().rename(scratch.path("old"), scratch.path("new")));
        QVERIFY(scratch.open().items().at(0).isMissing);
        QCOMPARE(scratch.clues(), clues);

        QCOMPARE(scratch.addAll().moved, 2);
        QCOMPARE(scratch.names(), (QStringList{"new/a.puz", "new/b.tsv"}));
        QVERIFY(!scratch.open().items().at(0).isMissing);
        QCOMPARE(scratch.open().shelves(), shelves);
        QVERIFY(!scratch.open().needsRepair());

        QVERIFY(QFile::rename(scratch.path("new/b.tsv"), scratch.path("c.tsv")));
        scratch.addAll();
        QVERIFY(scratch.open().shelves() != shelves);
        QCOMPARE(scratch.clues().last(), "WORD1|Clue 1||c.tsv");
    }

    void filesMaySwapNames() {
        const ScratchLibrary scratch;
        scratch.write("a.puz", numberedPuzzle(1));
        scratch.write("b.puz", numberedPuzzle(2));
        scratch.addAll();
        scratch.write("b.puz", numberedPuzzle(1));
        scratch.open().add({scratch.write("a.puz", numberedPuzzle(2))});
        QCOMPARE(scratch.names(), (QStringList{"a.puz", "b.puz"}));
        QCOMPARE(scratch.open().items().at(0).title, "Puzzle 2");
        QCOMPARE(scratch.clues().size(), 8);
        QVERIFY(!scratch.open().needsRepair());
    }

    void removesAFileOrAFolder() {
        const ScratchLibrary scratch;
        scratch.write("a%/1.puz", numberedPuzzle(1));
        scratch.write("a%/b/2.puz", numberedPuzzle(2));
        const QString other = scratch.write("a%z/it's.puz", numberedPuzzle(3));
        scratch.addAll();
        QVERIFY(QDir(scratch.path("a%")).removeRecursively());
        Library library = scratch.open();
        QCOMPARE(library.remove(""), 0);
        QCOMPARE(library.remove(scratch.path("a%/")), 2);
        QCOMPARE(cluesIn(library).size(), 4);
        QCOMPARE(library.remove(other), 1);
        QVERIFY(library.shelves().empty());
        QVERIFY(!library.needsRepair());
        QVERIFY(QFile::exists(other));
    }

    void onlyTheShelvesThatChangeGetNewRevisions() {
        const ScratchLibrary scratch;
        Library library = scratch.open();
        library.add({scratch.write("big.tsv", numberedCollection(cluesPerShelf + 2))});
        const std::vector<Shelf> before = library.shelves();
        library.add({scratch.write("a.puz", numberedPuzzle(1))});
        const std::vector<Shelf> after = library.shelves();
        QCOMPARE(after.size(), 2U);
        QCOMPARE(after[0], before[0]);
        QVERIFY(after[1] != before[1]);

        std::vector<std::pair<std::string, std::int64_t>> last;
        library.readShelf(1, [&](const StoredClue& clue) { last.emplace_back(clue.answer, clue.file); });
        QCOMPARE(last.size(), 6U);
        QCOMPARE(last[0].first, fmt::format("WORD{}", cluesPerShelf));
        QVERIFY(last[0].second == last[1].second && last[1].second != last[2].second);
        QCOMPARE(clueCountIn(library), cluesPerShelf + 6);
    }

    void stoppingKeepsOnlyWholeFiles() {
        const ScratchLibrary scratch;
        scratch.write("a.puz", numberedPuzzle(1));
        scratch.write("b.tsv", numberedCollection(40'000));
        Library library = scratch.open();
        for (const double moment : {0.1, 0.6}) {
            std::stop_source stop;
            const AddReport report = library.add({scratch.path()}, stop.get_token(), [&](double done) {
                if (done > moment)
                    stop.request_stop();
            });
            QVERIFY(report.stopped);
            QCOMPARE(report.collections, 0);
            QCOMPARE(clueCountIn(library), 4);
            QVERIFY(!library.needsRepair());
        }
        std::vector<double> steps;
        QCOMPARE(library.add({scratch.path()}, {}, [&](double done) { steps.push_back(done); }).clues,
                 40'000);
        QVERIFY(steps.size() > 10 && std::ranges::is_sorted(steps) && steps.back() == 1);
    }

    void aCollectionThatChangesMeanwhileIsLeftOut() {
        const ScratchLibrary scratch;
        scratch.write("a.puz", numberedPuzzle(1));
        const QString path = scratch.write("b.tsv", numberedCollection(40'000));
        const AddReport report = scratch.open().add({scratch.path()}, {}, [&](double done) {
            if (done > 0.4)
                QFile::resize(path, 1000);
        });
        CWH_VERIFY_CONTAINS(reasonFor(report, "b.tsv"), "changed while");
        QCOMPARE(scratch.clues().size(), 4);
    }
};

CWH_SUITE(AddingTest)
#include "adding_test.moc"
