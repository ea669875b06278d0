#pragma once

#include "model/match_model.h"
#include "services/job_runner.h"

#include <set>

namespace cwh {

/// Finds out in the background which matches lead to a whole fill, and marks their rows as it learns.
class MatchProver {
public:
    MatchProver(JobRunner& jobs, MatchModel& matches) : job_(jobs), matches_(matches) {}

    /// Call it whenever the model's rows are, or are about to be, out of date. With no place it stays idle.
    void reset(std::optional<SearchPlace> place = {});
    /// Turns to these rows, and gives up those asked for earlier. Each is tried once.
    void prove(int firstRow, int count);

private:
    Job job_;
    MatchModel& matches_;
    std::optional<SearchPlace> place_;
    /// Whether the grid as it is has been filled. Until then, trying words one by one would be a waste.
    bool gridFills_ = false;
    std::set<int> tried_;
};

} // namespace cwh
