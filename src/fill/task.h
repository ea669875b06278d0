#pragma once

#include "fill/searcher.h"

namespace cwh {

/// When a piece of work must end.
class Deadline {
public:
    Deadline(Seconds from, std::stop_token stop)
        : end_(std::chrono::steady_clock::now() + from), stop_(std::move(stop)) {}

    bool passed() const { return stop_.stop_requested() || left() <= Seconds(0); }
    Seconds left() const { return end_ - std::chrono::steady_clock::now(); }
    const std::stop_token& stopToken() const { return stop_; }
    /// The earlier of this deadline and `time` from now.
    Deadline within(Seconds time) const { return {std::min(time, left()), stop_}; }

private:
    std::chrono::time_point<std::chrono::steady_clock, Seconds> end_;
    std::stop_token stop_;
};

/// Read-only state shared by the threads of one search.
struct FillTask {
    const Problem& problem;
    const Vocabulary& vocabulary;
    /// Set if near-duplicates are avoided: the stems of the entries that are complete already.
    std::optional<StemFinder::Stems> givenStems;
    int threads = 1;
    std::uint64_t seed = 0;
};

} // namespace cwh
