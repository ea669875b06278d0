#pragma once

#include "library/library.h"
#include "services/job_runner.h"

#include <deque>

namespace cwh {

/// Changes the library's index off the GUI thread, one change at a time, and notices those that other
/// programs make.
class LibraryService : public QObject {
    Q_OBJECT

public:
    explicit LibraryService(JobRunner& jobs);

    /// Files and folders. It shows in the status bar, and ends with added() or warned().
    void add(const QStringList& paths);
    /// Adds a file without a word to the user.
    void join(const QString& path);
    void remove(const QStringList& paths);
    /// For a file that has moved. It ends as add() does.
    void relocate(const QString& from, const QString& to);
    /// Looks for changes from outside, and repairs the index if it needs that.
    void refresh();

signals:
    /// Something was added, removed or repaired, here or by another program.
    void changed();
    void added(const AddReport& report);
    void warned(const QString& message);

private:
    struct Outcome {
        AddReport report;
        bool changedItems = false;
        bool needsRepair = false;
        std::vector<Shelf> shelves;
    };
    enum class Kind : std::uint8_t { Add, Join, Remove, Repair, Check };
    struct Task {
        Kind kind;
        std::function<void(Library&, const JobContext&, Outcome&)> work;
    };

    void check();
    void enqueue(Task task);
    void startNext();
    Job& jobFor(Kind kind);
    static Outcome run(const Task& task, const JobContext& context);
    void finish(Kind kind, const Outcome& outcome);
    bool isQueued(Kind kind) const;

    Job adding_;
    Job removing_;
    Job repairing_;
    Job quiet_;
    /// The first is running.
    std::deque<Task> tasks_;
    /// As last seen.
    std::optional<std::vector<Shelf>> shelves_;
    /// After a stop or a failure, only refresh() starts another repair.
    bool mayRepair_ = true;
};

} // namespace cwh
