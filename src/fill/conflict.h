#pragma once

#include "fill/task.h"

namespace cwh {

/// Shrinks a set of slots that cannot all be filled, by leaving out one at a time and proving the rest
/// again. A slot stays if the rest can be filled, or if that is not settled soon enough.
std::vector<Slot> shrinkConflict(const FillRequest& request, const std::vector<Slot>& conflict,
                                 const Deadline& deadline);

} // namespace cwh
