#include "layout/block_patterns.h"

#include "board/statistics.h"
#include "layout/pattern_search.h"

namespace cwh {

std::optional<Grid> generatePattern(int side, GridStyle style, const FillWords& words, std::uint64_t seed,
                                    const std::stop_token& stop) {
    constexpr Seconds patience{60};
    constexpr int mostDrafts = 60;
    constexpr int firstDrafts = 6;
    if (side < shortestGoodEntry)
        return std::nullopt;
    const Grid blank(side, side);
    // A small grid has only a few patterns with the most entries allowed.
    const bool isSmall = side > 6 && side < 10;
    const int mostEntries = americanEntryLimit(blank) - (isSmall ? 2 * Random(seed).below(3) : 0);
    const RulesSource rules = [&](Random& random) {
        return style == GridStyle::American ? americanRules(blank, mostEntries, random)
                                            : latticeRules(side, side, std::nullopt, random);
    };
    auto proven = findCleanestPattern({rules, words, 1, seed, firstDrafts, mostDrafts}, {patience, stop});
    return proven ? std::optional(std::move(proven->pattern)) : std::nullopt;
}

} // namespace cwh
