#pragma once

#include "base/random.h"
#include "fill/motif_tally.h"
#include "layout/block_patterns.h"

namespace cwh {

/// What a style asks of a grid's blocks.
struct BlockRules {
    /// Where the search begins; symmetric.
    Grid start;
    /// Whether its blocks stay where they are.
    bool keepsStart = false;
    /// A grid that breaks one of these is not of the style.
    std::vector<MotifRule> laws;
    /// What makes one lawful grid better than another.
    std::vector<MotifRule> tastes;
    int mostEntries = 0;
};

/// Chance settles what editors leave open, such as the number of long entries.
BlockRules blockRules(int side, GridStyle style, Random& random);

} // namespace cwh
