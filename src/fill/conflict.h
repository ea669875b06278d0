#pragma once

#include "fill/task.h"

namespace cwh {

/// Shrinks a set of slots that cannot all be filled, by dropping one at a time and proving that the rest
/// still cannot. A slot is kept if the rest can be filled, or if that search times out.
std::vector<Slot> shrinkConflict(const FillRequest& request, const std::vector<Slot>& conflict,
                                 const Deadline& deadline);

} // namespace cwh
