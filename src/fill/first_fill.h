#pragma once

#include "fill/task.h"

namespace cwh {

/// Entries that cannot all be filled.
struct Refutation {
    std::vector<int> entries;
};

/// monostate if the deadline came first.
using Verdict = std::variant<std::monostate, Solution, Refutation>;

/// A search with restarts is fastest at finding a fill, and one without is fastest at proving there is none.
/// So the first thread alternates between one of each, and the others run restarts with their own seeds.
Verdict findFirstFill(const FillTask& task, const Deadline& deadline);

} // namespace cwh
