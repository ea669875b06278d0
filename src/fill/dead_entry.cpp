#include "fill/dead_entry.h"

#include "fill/review.h"
#include "words/matcher.h"

#include <algorithm>

namespace cwh {
namespace {

PassedOver::Reason reasonToPassOver(WordId id, const Grid& grid, const FillWords& words) {
    using enum PassedOver::Reason;
    const std::string word = words.list.gridForm(id);
    const int score = words.list.score(id);
    if (std::ranges::count(words.banned, word) > 0)
        return Banned;
    if (std::ranges::count(ratedEntries(grid, words), word, &RatedEntry::word) > 0)
        return Used;
    const bool isLow = score < words.filter.minScore.value_or(score);
    return isLow && !words.list.flags(id).searchOnly ? LowScore : Obscure;
}

} // namespace

Obstacle noWordLeft(const Grid& grid, const Slot& slot, const FillWords& words) {
    Obstacle obstacle{Obstacle::Kind::NoWordLeft, spell(grid, slot, Layer::Answers)};
    const Pattern pattern = parsePattern(literalPattern(obstacle.letters), grid.language());
    for (const WordId id : match(words.list, pattern, {.offensive = words.filter.offensive}, 1).best)
        obstacle.passedOver = {words.list.gridForm(id), reasonToPassOver(id, grid, words)};
    return obstacle;
}

} // namespace cwh
