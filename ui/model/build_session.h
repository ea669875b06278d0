#pragma once

#include "layout/build_puzzle.h"
#include "services/job_runner.h"

namespace cwh {

/// Builds several grids from one list of answers, one after another, for the user to choose from.
class BuildSession : public QObject {
    Q_OBJECT

public:
    static constexpr int gridsInRound = 4;

    explicit BuildSession(JobRunner& jobs) : job_(jobs) {}

    const BuildPlan& plan() const { return plan_; }
    /// The grids and the search are kept if only clues or spellings have changed.
    void setPlan(BuildPlan plan);

    /// Adds up to gridsInRound grids. The plan must not be refused.
    void start();
    /// The grids so far are kept.
    void stop();
    bool isRunning() const { return job_.isRunning(); }
    /// How many of this round's searches are over.
    int searchesDone() const { return searchesDone_; }
    /// Why the last round ended early; empty if it did not.
    const QString& failure() const { return failure_; }

    const std::vector<BuiltGrid>& grids() const { return grids_; }
    BuiltPuzzle puzzle(int grid) const { return dressGrid(plan_, grids_.at(grid)); }

signals:
    /// A grid has been added, or replaced by a better one from the same search.
    void gridOffered(int index);
    void cleared();
    void stateChanged();

private:
    void offer(const BuiltGrid& grid);
    void finishSearch();
    void finishRound(const QString& failure);

    Job job_;
    BuildPlan plan_;
    std::vector<BuiltGrid> grids_;
    /// The grids before this one are final.
    std::size_t finished_ = 0;
    int searchesDone_ = 0;
    QString failure_;
};

} // namespace cwh
