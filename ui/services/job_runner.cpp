#include "services/job_runner.h"

namespace cwh {
namespace {

// More than there are kinds of job, so that a keystroke's search never queues behind a long fill.
constexpr int workerLimit = 16;

} // namespace

void JobContext::post(std::function<void()> callback) const {
    QMetaObject::invokeMethod(
        runner_,
        [run = run_, callback = std::move(callback)] {
            if (!run->cancelled)
                callback();
        },
        Qt::QueuedConnection);
}

void JobContext::reportProgress(double fraction) const {
    post([runner = runner_, run = run_, fraction] {
        run->progress = fraction;
        emit runner->activityChanged();
    });
}

JobRunner::JobRunner(JobRunner* shared) : shared_(shared) {
    pool_.setMaxThreadCount(workerLimit);
    if (shared)
        connect(shared, &JobRunner::activityChanged, this, &JobRunner::activityChanged);
}

JobRunner::~JobRunner() {
    constexpr std::chrono::milliseconds noLimit(-1);
    windDown(noLimit);
}

bool JobRunner::windDown(std::chrono::milliseconds wait) {
    for (const auto& run : runs_)
        run->stop.request_stop();
    return pool_.waitForDone(static_cast<int>(wait.count()));
}

std::optional<JobRunner::Activity> JobRunner::activity() const {
    std::optional<Activity> newest = shared_ ? shared_->activity() : std::nullopt;
    for (const auto& run : runs_)
        if (!run->title.isEmpty() && !run->stop.stop_requested())
            newest = Activity{run->title, run->progress};
    return newest;
}

void JobRunner::stopActivities() {
    for (const auto& run : runs_)
        if (!run->title.isEmpty())
            run->stop.request_stop();
    if (shared_)
        shared_->stopActivities();
    emit activityChanged();
}

void JobRunner::launch(const std::shared_ptr<JobContext::Run>& run,
                       std::function<Delivery(const JobContext&)> work, Failure onFailure) {
    if (!onFailure)
        onFailure = [this](const QString& message) { emit failed(message); };
    runs_.push_back(run);
    pool_.start([this, run, work = std::move(work), onFailure = std::move(onFailure)] {
        Delivery deliver;
        try {
            deliver = work(JobContext(*this, run));
        } catch (const std::bad_alloc&) {
            deliver = std::bind_front(onFailure, tr("out of memory"));
        } catch (const std::exception& error) {
            deliver = std::bind_front(onFailure, QString::fromUtf8(error.what()));
        }
        QMetaObject::invokeMethod(
            this,
            [this, run, deliver = std::move(deliver)] {
                run->finished = true;
                std::erase(runs_, run);
                emit activityChanged();
                if (!run->cancelled)
                    deliver();
            },
            Qt::QueuedConnection);
    });
    emit activityChanged();
}

void Job::stop() {
    if (run_)
        run_->stop.request_stop();
}

void Job::cancel() {
    stop();
    if (run_)
        run_->cancelled = true;
    run_.reset();
}

} // namespace cwh
