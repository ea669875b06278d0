#pragma once

#include "logic/queens.h"

#include <functional>
#include <stop_token>

namespace cwh {

struct QueensCount {
    std::uint64_t all = 0;
    /// Up to rotation and reflection.
    std::uint64_t unique = 0;

    bool operator==(const QueensCount&) const = default;
};

/// Absent if stopped; throws past maxCountedQueens. `progress` may be empty. It gets the fraction done, on
/// the calling thread, at most ten times a second.
std::optional<QueensCount> countQueens(int n, int threads, const std::stop_token& stop,
                                       const std::function<void(double)>& progress);

/// How many solutions keep the queens of `partial`. Absent if stopped; throws past maxCountedQueens.
std::optional<std::uint64_t> countCompletions(const Queens& partial, const std::stop_token& stop);

/// A solution that keeps the queens of `partial`, always the same one. Absent if there is none, or if
/// stopped. It is quick up to a few hundred empty columns.
std::optional<Queens> completeQueens(const Queens& partial, const std::stop_token& stop);

} // namespace cwh
