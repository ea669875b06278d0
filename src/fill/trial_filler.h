#pragma once

#include "fill/task.h"

namespace cwh {

/// Tries one grid after another with a short search, and prepares the words only once. For one thread.
class TrialFiller {
public:
    TrialFiller(const FillWords& words, std::uint64_t seed);

    /// Absent if there is no fill, or none was found before `failures` letters had failed.
    std::optional<Filled> tryFill(const Grid& grid, std::int64_t failures, const Deadline& deadline);

private:
    bool avoidsNearDuplicates_;
    Vocabulary vocabulary_;
    Searcher searcher_;
    StemFinder stems_;
};

/// Spends the request's time for improvement on a known fill of its grid, made from its words.
Filled improveKnownFill(const FillRequest& request, const Grid& known, const std::stop_token& stop = {},
                        const FillProgress& progress = {});

} // namespace cwh
