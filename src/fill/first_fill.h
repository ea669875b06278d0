#pragma once

#include "fill/task.h"

namespace cwh {

/// Entries that cannot all be filled.
struct Refutation {
    std::vector<int> entries;
};

/// monostate if the deadline came first.
using Verdict = std::variant<std::monostate, Solution, Refutation>;

/// Searches that restart find fills soonest, and one that never does proves soonest that there is none. So
/// the first thread takes turns with one of each, and the others restart with seeds of their own.
Verdict findFirstFill(const FillTask& task, const Deadline& deadline);

} // namespace cwh
