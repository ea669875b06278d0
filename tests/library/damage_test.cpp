#include "library/progress_store.h"
#include "library/scratch_library.h"

using namespace cwh;
using namespace cwh::test;

class DamageTest : public QObject {
    Q_OBJECT

    /// Adds three files and solves the first. Returns the clues.
    static QStringList stock(const ScratchLibrary& scratch) {
        scratch.write("a.puz", numberedPuzzle(1));
        scratch.write("b.ipuz", numberedPuzzle(2));
        scratch.write("c.tsv", numberedCollection(1500));
        scratch.addAll();
        ProgressStore(scratch.folder()).keep(numberedPuzzle(1), true);
        return scratch.clues();
    }

private slots:
    void aDamagedIndexIsRebuilt_data() {
        QTest::addColumn<QString>("harm");
        for (const char* harm :
             {"garbage", "truncated", "emptied", "deleted", "page", "clue", "title", "table"})
            QTest::newRow(harm) << harm;
    }
    void aDamagedIndexIsRebuilt() {
        QFETCH(const QString, harm);
        const ScratchLibrary scratch;
        const QStringList clues = stock(scratch);
        const std::vector<Shelf> shelves = scratch.open().shelves();
        const QByteArray sound = contentsOf(scratch.indexPath());
        const std::map<QString, QByteArray> harmed{
            {"garbage", QByteArray(9000, 'x')},
            {"truncated", sound.left(sound.size() / 2)},
            {"emptied", {}},
            {"page", QByteArray(sound).replace(sound.size() - 8192, 4096, QByteArray(4096, '\0'))},
            {"clue", QByteArray(sound).replace("Clue 700", "Glue 700")},
            {"title", QByteArray(sound).replace("Puzzle 2", "Muzzle 2")}};
        if (harm == "deleted")
            QVERIFY(QFile::remove(scratch.indexPath()));
        else if (harm == "table")
            runSql(scratch.indexPath(), "DROP TABLE clues");
        else
            writeTo(scratch.indexPath(), harmed.at(harm));

        Library library = scratch.open();
        QVERIFY(cluesIn(library).size() < clues.size());
        QVERIFY(library.needsRepair());
        QCOMPARE(library.repair().clues, clues.size());
        QVERIFY(!library.needsRepair());
        QCOMPARE(cluesIn(library), clues);
        QVERIFY(library.shelves() != shelves);
        QVERIFY(library.items().at(0).progress.solved);
    }

    void damageAnywhereIsNeverAnError() {
        const ScratchLibrary scratch;
        const QStringList clues = stock(scratch);
        const QByteArray sound = contentsOf(scratch.indexPath());
        const QString extra = scratch.write("d.puz", numberedPuzzle(3));
        for (qsizetype at = 0; at + 64 < sound.size(); at += at < 100 ? 13 : 1531) {
            writeTo(scratch.indexPath(),
                    QByteArray(sound).replace(at, 64, QByteArray(64, static_cast<char>(at + 1))));
            Library library = scratch.open();
            library.add({extra});
            library.remove(extra);
            library.items();
            cluesIn(library);
            if (library.needsRepair())
                library.repair();
            QVERIFY2(cluesIn(library) == clues, qPrintable(QString::number(at)));
        }
    }

    void anOpenLibraryFollowsTheNewIndex() {
        const ScratchLibrary scratch;
        stock(scratch);
        Library window = scratch.open();
        window.add({scratch.write("d.puz", numberedPuzzle(3))});
        QVERIFY(QFile::remove(scratch.indexPath()));
        scratch.open().add({scratch.write("e.puz", numberedPuzzle(4))});
        QCOMPARE(window.items().size(), 5U);
        QCOMPARE(clueCountIn(window), 1516);
    }

    void anAddSurvivesLosingTheIndex() {
        const ScratchLibrary scratch;
        stock(scratch);
        bool isLost = false;
        scratch.open().add({scratch.write("d.tsv", numberedCollection(9000))}, {}, [&](double done) {
            isLost = isLost || (done > 0.5 && QFile::remove(scratch.indexPath()));
        });
        QVERIFY(isLost);
        QCOMPARE(scratch.clues().size(), 10'508);
    }

    void aRebuildForgetsNoMissingFile() {
        const ScratchLibrary scratch;
        const QStringList clues = stock(scratch);
        QVERIFY(QFile::rename(scratch.path("a.puz"), scratch.path("moved.puz")));
        QVERIFY(QFile::rename(scratch.path("c.tsv"), scratch.path("away")));
        QVERIFY(QFile::remove(scratch.indexPath()));
        Library library = scratch.open();
        QCOMPARE(library.repair().skipped.size(), 2U);
        QVERIFY(!library.needsRepair());
        QVERIFY(library.items().at(0).isMissing);
        QCOMPARE(library.items().at(2).kind, ItemKind::Collection);

        QVERIFY(QFile::rename(scratch.path("away"), scratch.path("c.tsv")));
        QVERIFY(library.needsRepair());
        library.add({scratch.path("moved.puz")});
        QCOMPARE(scratch.names(), (QStringList{"b.ipuz", "c.tsv", "moved.puz"}));
        QCOMPARE(clueCountIn(library), clues.size());
    }

    void aKillBetweenTheTwoCommitsIsMended() {
        const ScratchLibrary scratch;
        const QStringList clues = stock(scratch);
        const QByteArray before = contentsOf(scratch.indexPath());
        QVERIFY(QFile::rename(scratch.path("a.puz"), scratch.path("moved.puz")));
        scratch.addAll();
        const QByteArray after = contentsOf(scratch.indexPath());
        for (const QByteArray& index : {before, after}) {
            runSql(scratch.progressPath(),
                   "INSERT INTO files SELECT replace(path, 'moved.puz', 'a.puz'), kind, "
                   "identity FROM files WHERE path LIKE '%moved.puz'");
            writeTo(scratch.indexPath(), index);
            QVERIFY(scratch.open().needsRepair());
            scratch.open().repair();
            QCOMPARE(scratch.names(), (QStringList{"moved.puz", "b.ipuz", "c.tsv"}));
            QCOMPARE(scratch.clues(), clues);
            QVERIFY(!scratch.open().needsRepair());
        }
    }

    void aDamagedProgressFileIsSetAside() {
        const ScratchLibrary scratch;
        const QStringList clues = stock(scratch);
        const QByteArray cut = contentsOf(scratch.progressPath()).left(9000);
        int number = 0;
        for (const QByteArray& bytes : {QByteArray(5000, 'x'), cut}) {
            writeTo(scratch.progressPath(), bytes);
            const QString aside = QString("progress-damaged-%1.sqlite").arg(++number);
            ProgressStore store(scratch.folder());
            CWH_VERIFY_CONTAINS(errorFrom([&] { store.keep(numberedPuzzle(2), true); }),
                                "set aside as " + aside);
            QCOMPARE(contentsOf(scratch.folder() + '/' + aside), bytes);
            store.keep(numberedPuzzle(2), true);
            QVERIFY(scratch.open().items().at(1).progress.solved);
        }
        // The list of files comes back from the index.
        QVERIFY(scratch.open().needsRepair());
        scratch.open().repair();
        QVERIFY(QFile::remove(scratch.indexPath()));
        scratch.open().repair();
        QCOMPARE(scratch.clues(), clues);
    }

    void soundProgressIsRecovered() {
        const ScratchLibrary scratch;
        for (int number = 0; number < 200; ++number) {
            Puzzle puzzle = numberedPuzzle(number);
            puzzle.progress.notes = fmt::format("Note {:<200}", number);
            ProgressStore(scratch.folder()).keep(puzzle, true);
        }
        const QByteArray sound = contentsOf(scratch.progressPath());
        const qsizetype page = sound.indexOf("Note 100 ") / 4096 * 4096;
        for (const QByteArray& bytes :
             {sound.left(page), QByteArray(sound).replace(page, 4096, QByteArray(4096, 'x'))}) {
            writeTo(scratch.progressPath(), bytes);
            const ProgressStore store(scratch.folder());
            CWH_VERIFY_CONTAINS(errorFrom([&] { store.states(); }), "puzzles was recovered");
            QVERIFY(store.states().size() > (bytes.size() == page ? 80U : 180U));
            Puzzle first = numberedPuzzle(0);
            QVERIFY(store.restore(first));
            QVERIFY(first.progress.notes.starts_with("Note 0"));
        }
    }

    void aNewerSchemaIsLeftAlone() {
        for (const char* name : {indexFileName, progressFileName}) {
            const ScratchLibrary scratch;
            stock(scratch);
            const QString path = scratch.folder() + '/' + name;
            runSql(path, "PRAGMA user_version = 2");
            const QByteArray bytes = contentsOf(path);
            CWH_VERIFY_CONTAINS(errorFrom([&] { scratch.open().items(); }), "newer version");
            CWH_VERIFY_CONTAINS(errorFrom([&] { scratch.addAll(); }), name);
            CWH_VERIFY_CONTAINS(errorFrom([&] { scratch.open().remove(scratch.path()); }), name);
            QCOMPARE(contentsOf(path), bytes);
        }
    }

    void aFolderThatCannotBeMadeIsNamed() {
        const ScratchLibrary scratch;
        writeTo(scratch.dataHome(), "a file");
        CWH_VERIFY_CONTAINS(errorFrom([&] { scratch.addAll(); }),
                            "cannot make the folder " + scratch.folder());
    }
};

CWH_SUITE(DamageTest)
#include "damage_test.moc"
