#include "layout/block_patterns.h"

#include "board/statistics.h"
#include "layout/pattern_search.h"

namespace cwh {

std::optional<Grid> generatePattern(int side, GridStyle style, const FillWords& words, std::uint64_t seed,
                                    const std::stop_token& stop) {
    constexpr Seconds leastPatience{1};
    constexpr Seconds patiencePerCell{0.01};
    constexpr int firstDrafts = 6;
    if (side < shortestGoodEntry)
        return std::nullopt;
    const Grid blank(side, side);
    const RulesSource rules = [&](Random& random) {
        return style == GridStyle::American ? americanRules(blank, americanEntryLimit(blank), random)
                                            : latticeRules(side, side, std::nullopt, random);
    };
    const Deadline deadline(leastPatience + patiencePerCell * side * side, stop);
    auto proven = findCleanestPattern({rules, words, 1, seed, firstDrafts}, deadline);
    return proven ? std::optional(std::move(proven->pattern)) : std::nullopt;
}

} // namespace cwh
