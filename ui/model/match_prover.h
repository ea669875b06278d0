#pragma once

#include "model/match_model.h"
#include "services/job_runner.h"

#include <set>

namespace cwh {

/// Checks in the background which matches lead to a complete fill, and marks their rows as results arrive.
class MatchProver {
public:
    MatchProver(JobRunner& jobs, MatchModel& matches) : job_(jobs), matches_(matches) {}

    /// Call it whenever the model's rows are, or are about to be, out of date. With no place it stays idle.
    void reset(std::optional<SearchPlace> place = {});
    /// Checks these rows, abandoning any earlier request. Each row is tried once.
    void prove(int firstRow, int count);

private:
    Job job_;
    MatchModel& matches_;
    std::optional<SearchPlace> place_;
    /// Whether a fill of the current grid has been found. Until then, trying single words would be wasted
    /// work.
    bool gridFills_ = false;
    std::set<int> tried_;
};

} // namespace cwh
