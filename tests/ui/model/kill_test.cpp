#include "editor/stamped_puzzle.h"
#include "formats/puzzle_file.h"
#include "storage/autosave_slot.h"
#include "support/suite.h"

#include <QDir>
#include <QElapsedTimer>
#include <QProcess>
#include <QTemporaryDir>
#include <QThread>

namespace cwh::test {
namespace {

constexpr int killsOfEachKind = 50;
constexpr int allowedLossMs = 5000;

/// A child process at work on a file of its own, with an autosave folder of its own.
class Victim {
public:
    explicit Victim(const char* manner) {
        savePuzzle(puzzleOfMoment(0), file(), formats().front());
        QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
        environment.insert("XDG_DATA_HOME", folder_.path());
        process_.setProcessEnvironment(environment);
        process_.start(QCoreApplication::applicationDirPath() + "/endless_editor", {file(), manner});
    }

    bool awaitFirstEdit() { return process_.waitForReadyRead(); }

    /// With SIGKILL. False if the process had ended by itself.
    bool kill() {
        const bool alive = !process_.waitForFinished(0);
        process_.kill();
        return alive && process_.waitForFinished();
    }

    /// From the newest edit on disk to the last one made. Throws if anything on disk is not whole.
    int lostMilliseconds() {
        int newest = momentOf(loadPuzzle(file()).puzzle);
        const QDir autosaves(folder_.filePath("endless_editor/autosave"));
        for (const QFileInfo& entry : autosaves.entryInfoList({"*.autosave"})) {
            const auto slot = AutosaveSlot::claim(entry.filePath());
            if (!slot)
                fail("a dead process still holds its autosave");
            newest = std::max(newest, momentOf(slot->read().puzzle));
        }
        return process_.readAllStandardOutput().trimmed().split('\n').last().toInt() - newest;
    }

private:
    QString file() const { return folder_.filePath("mine.ipuz"); }

    static int momentOf(const Puzzle& puzzle) {
        const int moment = std::stoi(puzzle.about.title);
        if (puzzle.grid != puzzleOfMoment(moment).grid)
            fail("the puzzle of moment {} is not whole", moment);
        return moment;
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
            QVERIFY(victim.awaitFirstEdit());
            QThread::usleep(random.below(40'000));
            QVERIFY(victim.kill());
            checkRemains(victim);
        }
    }

    void duringEdits() {
        // Long enough that about a third have typed, with no pause, for longer than may be lost.
        constexpr int longestLifeMs = 8000;
        Random random(2);
        std::multimap<int, Victim> byLife;
        for (int round = 0; round < killsOfEachKind; ++round)
            byLife.emplace(random.below(longestLifeMs), "typing");
        for (auto& [life, victim] : byLife)
            QVERIFY(victim.awaitFirstEdit());
        QElapsedTimer clock;
        clock.start();
        for (auto& [life, victim] : byLife) {
            QThread::msleep(std::max<qint64>(0, life - clock.elapsed()));
            QVERIFY(victim.kill());
            checkRemains(victim);
        }
    }

    void cleanup() { qInfo("At most %d ms of edits were lost", std::exchange(worstLossMs_, 0)); }

private:
    void checkRemains(Victim& victim) {
        QCOMPARE(errorFrom([&] { worstLossMs_ = std::max(worstLossMs_, victim.lostMilliseconds()); }), "");
        QCOMPARE_LE(worstLossMs_, allowedLossMs);
    }

    int worstLossMs_ = 0;
};

CWH_SUITE(KillTest)

} // namespace cwh::test

#include "kill_test.moc"
