#include "services/job_runner.h"
#include "support/patience.h"
#include "support/suite.h"

#include <QSignalSpy>
#include <QThread>

namespace cwh::test {
namespace {

int waitForStop(const JobContext& context) {
    while (!context.stopToken().stop_requested())
        QThread::msleep(1);
    return 1;
}

} // namespace

class JobRunnerTest : public QObject {
    Q_OBJECT

private slots:
    void aNewRunDropsTheOneBefore() {
        JobRunner runner;
        Job job(runner);
        QList<int> delivered;
        job.start(waitForStop, [&](int value) { delivered << value; });
        job.start([](const JobContext&) { return 2; }, [&](int value) { delivered << value; });
        CWH_TRY_VERIFY(runner.isIdle());
        QCOMPARE(delivered, QList<int>{2});
    }

    void aStoppedActivityStillDelivers() {
        JobRunner runner;
        Job job(runner, "Waiting");
        int delivered = 0;
        job.start(waitForStop, [&](int value) { delivered = value; });
        QCOMPARE(runner.activity()->title, "Waiting");
        runner.stopActivities();
        CWH_TRY_COMPARE(delivered, 1);
        QVERIFY(!runner.activity());
    }

    void aFailureGoesToItsHandlerInPlaceOfDone() {
        JobRunner runner;
        Job job(runner, "Failing");
        const QSignalSpy notices(&runner, &JobRunner::failed);
        QStringList heard;
        job.start([](const JobContext&) -> int { throw std::bad_alloc(); }, [&](int) { heard << "done"; },
                  [&](const QString& message) { heard << message; });
        CWH_TRY_VERIFY(runner.isIdle());
        QCOMPARE(heard, QStringList{"out of memory"});
        QVERIFY(notices.isEmpty() && !job.isRunning() && !runner.activity());
    }

    void aWindowStopsTheSharedJobsButNotAnotherWindows() {
        JobRunner shared;
        JobRunner mine(&shared);
        JobRunner theirs(&shared);
        Job lists(shared, "Lists");
        Job fill(theirs, "Fill");
        lists.start(waitForStop, [](int) {});
        fill.start(waitForStop, [](int) {});
        QCOMPARE(mine.activity()->title, "Lists");
        mine.stopActivities();
        CWH_TRY_VERIFY(mine.isIdle());
        QCOMPARE(theirs.activity()->title, "Fill");
    }

    void anErrorIsReported() {
        JobRunner runner;
        Job job(runner);
        const QSignalSpy failures(&runner, &JobRunner::failed);
        job.start([](const JobContext&) -> int { fail("no luck"); }, [](int) {});
        CWH_TRY_COMPARE(failures.size(), 1);
        QCOMPARE(failures.first().first(), "no luck");
    }
};

CWH_SUITE(JobRunnerTest)

} // namespace cwh::test

#include "job_runner_test.moc"
