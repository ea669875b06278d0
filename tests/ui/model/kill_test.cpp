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

/// A child process that edits its own file and has its own autosave folder.
class Victim {
public:
    explicit Victim(const char* manner) {
        savePuzzle(puzzleOfEdit(0), file(), formats().front());
        QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
        environment.insert("XDG_DATA_HOME", folder_.path());
        process_.setProcessEnvironment(environment);
        process_.start(QCoreApplication::applicationDirPath() + "/endless_editor", {file(), manner});
    }

    /// Waits for the next edit to finish, and returns its number.
    int awaitEdit() {
        while (!process_.canReadLine())
            if (!process_.waitForReadyRead(victimPatienceMs))
                fail("the editor stopped editing");
        return process_.readLine().trimmed().toInt();
    }

    /// The number of the edit in the running process's autosave; 0 if there is none yet.
    int autosavedEdit() const {
        const QFileInfoList files = autosaves();
        return files.isEmpty() ? 0 : editOf(decodeAutosave(contentsOf(files.first().filePath())).puzzle);
    }

    /// Sends SIGKILL. False if the process had already exited.
    bool kill() {
        const bool alive = !process_.waitForFinished(0);
        process_.kill();
        return alive && process_.waitForFinished();
    }

    /// Call after kill(). Throws if any file on disk is incomplete.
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
            // The child never waits for the test, so this varies where in the next saves the kill lands.
            QThread::usleep(random.below(5000));
            QVERIFY(victim.kill());
            QCOMPARE_GE(victim.newestEditOnDisk(), saved);
        }
    }

    /// The children type without pausing, which must not delay an autosave.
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
