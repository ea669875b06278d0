#pragma once

#include "fill/fill_plan.h"

#include <set>

// Judging the entries that are in a grid, and freeing them for another fill.
namespace cwh {

struct RatedEntry : ScoredEntry {
    enum class Rating : std::uint8_t { Banned, Unlisted, BelowMinimum, Allowed };
    /// A banned or unlisted entry scores 0.
    Rating rating = Rating::Allowed;
};

/// The finished entries, those most in need of a change first: banned, unlisted, then by rising score. Long
/// unlisted entries are taken for the theme, and come last.
std::vector<RatedEntry> ratedEntries(const Grid& grid, const FillWords& words);

/// Whether a fill could have written the cell's answer: it is one letter, and not given.
bool isPlainLetter(const Grid& grid, Position at);

/// The grid without the plain letters of a region, ready for a refill. An entry that reaches outside the
/// region stays if no word could complete it again. So do the entries that spell one of `kept`, unless
/// nothing would then be cleared.
Grid clearedForRefill(const Grid& grid, const std::vector<Position>& region, const FillWords& words,
                      const std::set<std::string>& kept);

} // namespace cwh
