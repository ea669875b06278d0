#pragma once

#include "fill/fill.h"
#include "layout/block_rules.h"

namespace cwh {

/// An empty, connected square grid with half-turn symmetry and no entry under three letters, for which a fill
/// has been found. A seed always gives the same one. Absent if stopped, if the side is under three, or if a
/// few dozen candidates had no fill. Throws as Grid() does.
std::optional<Grid> generatePattern(int side, GridStyle style, const FillWords& words, std::uint64_t seed,
                                    const std::stop_token& stop = {});

} // namespace cwh
