#pragma once

#include "fill/task.h"
#include "layout/block_rules.h"
#include "layout/word_odds.h"

namespace cwh {

/// A lawful pattern that has not been filled yet.
struct Draft {
    Grid grid;
    /// Lower is handsomer, and likelier to fill.
    float cost = 0;
};

/// Moves blocks until the pattern obeys the rules and looks easy to fill around its letters. Absent if time
/// runs out, or it ends over a limit, cut in two, or with an entry that no word fits.
std::optional<Draft> draftBlocks(const BlockRules& rules, WordOdds& odds, Random& random,
                                 const Deadline& deadline);

} // namespace cwh
