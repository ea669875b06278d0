#pragma once

#include "library/add_report.h"
#include "library/progress_file.h"
#include "library/source_file.h"

#include <deque>
#include <stop_token>

namespace cwh {

/// The listed files that the index lacks, and those that it could not read if they have changed since.
std::vector<ListedFile> filesToReread(const std::vector<ListedFile>& listed,
                                      const std::vector<IndexedFile>& indexed);
/// The indexed files that the list lacks, as it does once a damaged one has been set aside.
std::vector<ListedFile> filesToRelist(const std::vector<ListedFile>& listed,
                                      const std::vector<IndexedFile>& indexed);

/// Brings files into the index. Its owner must have the writer's turn.
///
/// A path joins the list before it joins the index, and leaves the list last. A kill between the two
/// databases' commits therefore leaves only a listed file to be read again.
class Adder {
public:
    Adder(sql::Connection& index, ProgressFile& list, std::stop_token stop,
          std::function<void(double)> progress);

    struct Outcome {
        AddReport repaired;
        AddReport added;
    };
    /// First mends the index, then adds the files.
    Outcome run(const QStringList& files);

private:
    struct Task {
        ListedFile file;
        /// It is on the list, so it must end up in the index even if it cannot be read.
        bool isRepair = false;
        /// Its share of the work.
        double weight = 0;
    };

    void process(const Task& task, AddReport& report);
    void place(const SourceFile& source, const std::optional<IndexedFile>& old, AddReport& report);
    /// If it throws, the transaction has been rolled back.
    void storeNew(const SourceFile& source);
    /// An item has moved away from this path.
    void leave(const QString& path);
    void keepUnread(const ListedFile& file, const std::optional<IndexedFile>& old);
    bool isStillThere(const IndexedFile& file);
    /// Tells how much of the present task is done. Throws if it should stop.
    void pulse(double fraction);
    IndexChange& change();
    void commit();

    sql::Connection& index_;
    ProgressFile& list_;
    std::stop_token stop_;
    std::function<void(double)> progress_;
    std::deque<Task> tasks_;
    double totalWeight_ = 0;
    double doneWeight_ = 0;
    double shown_ = 0;
    std::optional<IndexChange> change_;
    std::vector<ListedFile> toList_;
    QStringList toUnlist_;
};

} // namespace cwh
