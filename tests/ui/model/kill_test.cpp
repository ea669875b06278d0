#include "editor/stamped_puzzle.h"
#include "formats/puzzle_file.h"
#include "storage/autosave_slot.h"
#include "support/suite.h"

#include <QDir>
#include <QProcess>
#include <QTemporaryDir>
#include <QThread>

#include <list>

namespace cwh::test {
namespace {

constexpr int killsOfEachKind = 50;
/// Only ends a test that hangs; no result depends on it.
constexpr int victimPatienceMs = 300'000;

/// A child process at work on a file of its own, with an autosave folder of its own.
class Victim {
public:
    explicit Victim(const char* manner) {
        savePuzzle(puzzleOfEdit(0), file(), formats().front());
        QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
        environment.insert("XDG_DATA_HOME", folder_.path());
        process_.setProcessEnvironment(environment);
        process_.start(QCoreApplication::applicationDirPath() + "/endless_editor", {file(), manner});
    }

    /// The number of the next edit that it finishes.
    int awaitEdit() {
        while (!process_.canReadLine())
            if (!process_.waitForReadyRead(victimPatienceMs))
                fail("the editor stopped editing");
        return process_.readLine().trimmed().toInt();
    }

    /// The edit that its autosave holds while it runs; 0 if there is none yet.
    int autosavedEdit() const {
        const QFileInfoList files = autosaves();
        return files.isEmpty() ? 0 : editOf(decodeAutosave(contentsOf(files.first().filePath())).puzzle);
    }

    /// With SIGKILL. False if the process had ended by itself.
    bool kill() {
        const bool alive = !process_.waitForFinished(0);
        process_.kill();
        return alive && process_.waitForFinished();
    }

    /// After its death. Throws if anything on disk is not whole.
    int newestEditOnDisk() const {
        int newest = editOf(loadPuzzle(file()).puzzle);
        for (const QFileInfo& entry : autosaves()) {
            const auto slot = AutosaveSlot::claim(entry.filePath());
            if (!slot)
                fail("a dead process still holds its autosave");
            newest = std::max(newest, editOf(slot->read().puzzle));
        }
        return newest;
    }

private:
    QString file() const { return folder_.filePath("mine.ipuz"); }
    QFileInfoList autosaves() const {
        return QDir(folder_.filePath("endless_editor/autosave")).entryInfoList({"*.autosave"});
    }

    static int editOf(const Puzzle& puzzle) {
        const int number = std::stoi(puzzle.about.title);
        if (puzzle.grid != puzzleOfEdit(number).grid)
            fail("the puzzle of edit {} is not whole", number);
        return number;
    }

    QTemporaryDir folder_;
    QProcess process_;
};

} // namespace

class KillTest : public QObject {
    Q_OBJECT

private slots:
    void duringSaves() {
        Random random(1);
        for (int round = 0; round < killsOfEachKind; ++round) {
            Victim victim("saving");
            int saved = 0;
            for (int left = random.between(1, 10); left > 0; --left)
                saved = victim.awaitEdit();
            // It never waits for the test, so this moves the kill about within the next saves.
            QThread::usleep(random.below(5000));
            QVERIFY(victim.kill());
            QCOMPARE_GE(victim.newestEditOnDisk(), saved);
        }
    }

    /// They type without a pause, which must not put an autosave off.
    void duringEdits() {
        Random random(2);
        std::list<Victim> victims;
        for (int round = 0; round < killsOfEachKind; ++round)
            victims.emplace_back("typing");
        for (Victim& victim : victims) {
            const int wanted = random.between(1, 30);
            QTRY_VERIFY_WITH_TIMEOUT(victim.autosavedEdit() >= wanted, victimPatienceMs);
            QVERIFY(victim.kill());
            QCOMPARE_GE(victim.newestEditOnDisk(), wanted);
        }
    }
};

CWH_SUITE(KillTest)

} // namespace cwh::test

#include "kill_test.moc"
