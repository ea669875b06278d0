#pragma once

#include <QObject>
#include <QThreadPool>

#include <chrono>
#include <functional>
#include <memory>
#include <optional>
#include <stop_token>
#include <vector>

namespace cwh {

class JobRunner;

/// One run of a job, as the worker thread sees it.
class JobContext {
public:
    std::stop_token stopToken() const { return run_->stop.get_token(); }
    /// Calls back on the GUI thread, unless the run has been cancelled by then.
    void post(std::function<void()> callback) const;
    /// From 0 to 1.
    void reportProgress(double fraction) const;

private:
    friend class Job;
    friend class JobRunner;

    /// Except for `stop`, only the GUI thread accesses this.
    struct Run {
        std::stop_source stop;
        QString title;
        std::optional<double> progress;
        bool cancelled = false;
        bool finished = false;
    };

    JobContext(JobRunner& runner, std::shared_ptr<Run> run) : runner_(&runner), run_(std::move(run)) {}

    JobRunner* runner_;
    std::shared_ptr<Run> run_;
};

/// Runs long work off the GUI thread.
class JobRunner : public QObject {
    Q_OBJECT

public:
    struct Activity {
        QString title;
        std::optional<double> progress;
    };

    /// A window's runner also shows and stops the jobs of the `shared` one, which must outlive it.
    explicit JobRunner(JobRunner* shared = nullptr);
    ~JobRunner() override;

    /// The newest running job that has a title and has not been stopped.
    std::optional<Activity> activity() const;
    /// Stops the jobs that have a title. They still deliver their partial results.
    void stopActivities();
    /// Stops every job. False if one is still busy after the wait.
    bool windDown(std::chrono::milliseconds wait);
    bool isIdle() const { return runs_.empty() && (!shared_ || shared_->isIdle()); }

signals:
    void activityChanged();
    /// A job failed, and had no handler of its own.
    void failed(const QString& message);

private:
    friend class Job;
    friend class JobContext;

    using Delivery = std::function<void()>;
    using Failure = std::function<void(const QString& message)>;
    void launch(const std::shared_ptr<JobContext::Run>& run, std::function<Delivery(const JobContext&)> work,
                Failure onFailure);

    JobRunner* shared_;
    QThreadPool pool_;
    std::vector<std::shared_ptr<JobContext::Run>> runs_;
};

/// A restartable task, such as "the search". Restarting or destroying it cancels the previous run, which then
/// makes no more callbacks.
class Job {
public:
    /// A job with a title shows in the status bar, where the user can stop it.
    explicit Job(JobRunner& runner, QString title = {}) : runner_(runner), title_(std::move(title)) {}
    Job(const Job&) = delete;
    Job& operator=(const Job&) = delete;
    ~Job() { cancel(); }

    /// `work(context)` runs on a worker and must own what it reads; `done(result)` runs on the GUI thread.
    /// If the work throws, `onFailure(message)` runs in place of `done`; by default it calls report().
    template <typename Work, typename Done>
    void start(Work work, Done done, const JobRunner::Failure& onFailure = {}) {
        cancel();
        run_ = std::make_shared<JobContext::Run>();
        run_->title = title_;
        runner_.launch(
            run_,
            [work = std::move(work), done](const JobContext& context) mutable {
                return [done, result = work(context)]() mutable { done(std::move(result)); };
            },
            onFailure);
    }

    /// Asks the work to finish early and deliver its partial result.
    void stop();
    void cancel();
    /// Shows a failure to the user as a notice.
    void report(const QString& message) { emit runner_.failed(message); }
    bool isRunning() const { return run_ && !run_->finished; }

private:
    JobRunner& runner_;
    QString title_;
    std::shared_ptr<JobContext::Run> run_;
};

} // namespace cwh
