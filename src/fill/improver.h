#pragma once

#include "fill/task.h"

namespace cwh {

/// Large neighbourhood search: repeatedly empties a patch around a weak entry and refills it with a higher
/// score floor, keeping the result if it costs no more. Patches range from a few squares to the whole grid,
/// so the floor rises wherever it can and need not be chosen in advance.
Solution improveFill(const FillTask& task, Solution first, const Deadline& deadline,
                     const std::function<void(const Solution&)>& progress);

} // namespace cwh
