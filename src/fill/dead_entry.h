#pragma once

#include "fill/fill.h"

namespace cwh {

/// The obstacle in a slot for which a fill has no word. A search may still list words for it, so the best of
/// those is named, with the reason that it was passed over.
Obstacle noWordLeft(const Grid& grid, const Slot& slot, const FillWords& words);

} // namespace cwh
