#include "library/progress_store.h"
#include "library/scratch_library.h"

#include <QElapsedTimer>
#include <QProcess>

#include <future>
#include <list>
#include <thread>

using namespace cwh;
using namespace cwh::test;

class SharingTest : public QObject {
    Q_OBJECT

    static void startAdding(QProcess& process, const ScratchLibrary& scratch, const QString& path) {
        QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
        environment.insert("XDG_DATA_HOME", scratch.dataHome());
        process.setProcessEnvironment(environment);
        process.start(QCoreApplication::applicationDirPath() + "/cwh", {"library", "add", path});
    }

    static bool endsWell(QProcess& process) {
        return process.waitForFinished(-1) && process.exitStatus() == QProcess::NormalExit &&
               process.exitCode() == 0;
    }

private slots:
    void aKillLeavesOnlyWholeFiles() {
        constexpr int puzzles = 450;
        constexpr int rows = 80'000;
        constexpr int moments = 12;
        const ScratchLibrary scratch;
        for (int number = 0; number < puzzles; ++number)
            scratch.write(QString("%1.puz").arg(number), numberedPuzzle(number));
        scratch.write("3.tsv", numberedCollection(rows));
        QElapsedTimer timer;
        timer.start();
        QProcess whole;
        startAdding(whole, scratch, scratch.path());
        QVERIFY(endsWell(whole));
        const qint64 duration = timer.elapsed();

        int killed = 0;
        for (int moment = 0; moment < moments; ++moment) {
            QVERIFY(QDir(scratch.folder()).removeRecursively());
            if (moment % 2 == 1)
                ProgressStore(scratch.folder()).keep(numberedPuzzle(0), true);
            QProcess process;
            startAdding(process, scratch, scratch.path());
            QVERIFY(process.waitForStarted());
            process.waitForFinished(static_cast<int>(duration * moment / moments));
            process.kill();
            process.waitForFinished(-1);
            killed += process.exitStatus() == QProcess::CrashExit ? 1 : 0;

            Library library = scratch.open();
            int expected = 0;
            for (const LibraryItem& item : library.items())
                expected += item.kind == ItemKind::Puzzle ? 4 : rows;
            QCOMPARE(clueCountIn(library), expected);
            library.add({scratch.path()});
            QCOMPARE(clueCountIn(library), 4 * puzzles + rows);
            QCOMPARE(library.items().at(0).progress.solved, moment % 2 == 1);
            QVERIFY(!library.needsRepair());
        }
        QVERIFY(killed >= 2);
    }

    void programsThatStartTogetherTakeTurns() {
        const ScratchLibrary scratch;
        for (int number = 0; number < 60; ++number)
            scratch.write(QString("%1/%2.puz").arg(number % 3).arg(number), numberedPuzzle(number));
        scratch.write("1/clues.tsv", numberedCollection(20'000));
        for (const bool isDamaged : {false, true}) {
            if (isDamaged)
                writeTo(scratch.indexPath(), QByteArray(9000, 'x'));
            std::list<QProcess> processes;
            for (const char* folder : {"0", "1", "2", "", "1"})
                startAdding(processes.emplace_back(), scratch, scratch.path(folder));
            const auto play = [&](int first) {
                for (int number = first; number < first + 30; ++number) {
                    ProgressStore(scratch.folder()).keep(numberedPuzzle(number), true);
                    scratch.open().items();
                }
            };
            std::future<void> otherWindow = std::async(std::launch::async, play, 30);
            play(0);
            otherWindow.get();
            for (QProcess& process : processes)
                QVERIFY2(endsWell(process), process.readAllStandardError());

            Library library = scratch.open();
            QCOMPARE(library.items().size(), 61U);
            QCOMPARE(clueCountIn(library), 20'240);
            QCOMPARE(ProgressStore(scratch.folder()).states().size(), 60U);
        }
    }

    void onlyAnotherWriterWaitsForAnAdd() {
        const ScratchLibrary scratch;
        scratch.open().add({scratch.write("a.puz", numberedPuzzle(1))});
        const QString next = scratch.write("b.puz", numberedPuzzle(2));
        std::future<AddReport> patient;
        AddReport impatient;
        std::vector<LibraryItem> items;
        QStringList clues;
        // The add is held in the middle of its transaction while the others work.
        scratch.open().add({scratch.write("c.tsv", numberedCollection(100'000))}, {}, [&](double done) {
            if (done < 0.9 || patient.valid())
                return;
            patient = std::async(std::launch::async, [&] { return scratch.open().add({next}); });
            ProgressStore(scratch.folder()).keep(numberedPuzzle(1), true);
            items = scratch.open().items();
            clues = scratch.clues();
            const std::jthread stopped(
                [&](const std::stop_token& stop) { impatient = scratch.open().add({next}, stop); });
            QVERIFY(patient.wait_for(std::chrono::milliseconds(200)) == std::future_status::timeout);
            QVERIFY(Library::isBusy(scratch.folder()));
        });
        QCOMPARE(items.size(), 1U);
        QVERIFY(items[0].progress.solved);
        QCOMPARE(clues.size(), 4);
        QVERIFY(impatient.stopped);
        QCOMPARE(impatient.puzzles, 0);
        QCOMPARE(patient.get().puzzles, 1);
        QVERIFY(!Library::isBusy(scratch.folder()));
    }
};

CWH_SUITE(SharingTest)
#include "sharing_test.moc"
