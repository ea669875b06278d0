#pragma once

#include "base/random.h"
#include "fill/motif_tally.h"
#include "layout/block_patterns.h"

namespace cwh {

/// A style's constraints on a grid's blocks.
struct BlockRules {
    /// Where the search begins; symmetric.
    Grid start;
    /// Whether the blocks of `start` are fixed.
    bool keepsStart = false;
    /// Hard constraints: a grid that breaks one is not in this style.
    std::vector<MotifRule> laws;
    /// Soft constraints, which rank the valid grids.
    std::vector<MotifRule> tastes;
    int mostEntries = 0;
};

/// Randomises the choices that editors leave open, such as the number of long entries.
BlockRules blockRules(int side, GridStyle style, Random& random);

} // namespace cwh
