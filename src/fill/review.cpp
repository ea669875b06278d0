#include "fill/review.h"

#include "base/text.h"
#include "words/matcher.h"

#include <algorithm>

namespace cwh {
namespace {

constexpr int shortestThemeEntry = 9;

RatedEntry rated(const Slot& slot, const std::string& word, const FillWords& words) {
    using enum RatedEntry::Rating;
    if (std::ranges::find(words.banned, word) != words.banned.end())
        return {{slot, word}, Banned};
    const auto id = words.list.find(word);
    if (!id)
        return {{slot, word}, Unlisted};
    const int score = words.list.score(*id);
    return {{slot, word, score}, score < words.filter.minScore.value_or(score) ? BelowMinimum : Allowed};
}

bool hasUsableMatch(const Grid& grid, const Slot& slot, const FillWords& words) {
    const Pattern pattern = parsePattern(slotPattern(grid, slot, Layer::Answers), grid.language());
    const int enough = static_cast<int>(words.banned.size()) + 1;
    return std::ranges::any_of(match(words.list, pattern, words.filter, enough).best, [&](WordId id) {
        return std::ranges::find(words.banned, words.list.gridForm(id)) == words.banned.end();
    });
}

void restore(Grid& cleared, const Grid& original, const Slot& slot) {
    for (const Position at : slot.cells())
        cleared[at] = original[at];
}

} // namespace

std::vector<RatedEntry> ratedEntries(const Grid& grid, const FillWords& words) {
    std::vector<RatedEntry> entries;
    const SlotMap map(grid);
    for (const Slot& slot : map.all())
        if (isFull(grid, slot, Layer::Answers))
            entries.push_back(rated(slot, spell(grid, slot, Layer::Answers), words));
    std::ranges::stable_sort(entries, {}, [](const RatedEntry& entry) {
        const bool isTheme =
            entry.rating == RatedEntry::Rating::Unlisted && symbolCount(entry.word) >= shortestThemeEntry;
        return std::tuple(isTheme, entry.rating, entry.score);
    });
    return entries;
}

bool isPlainLetter(const Grid& grid, Position at) {
    const Cell& cell = grid[at];
    return !cell.given && cell.downAnswer.empty() && cell.alternatives.empty() &&
           symbolCount(grid.folded(cell.answer)) == 1;
}

Grid clearedForRefill(const Grid& grid, const std::vector<Position>& region, const FillWords& words,
                      const std::set<std::string>& kept) {
    Grid cleared = grid;
    for (const Position at : region)
        if (isPlainLetter(grid, at))
            cleared[at].answer.clear();
    const std::set<Position> inside(region.begin(), region.end());
    const std::vector<RatedEntry> entries = ratedEntries(grid, words);
    for (const RatedEntry& entry : entries) {
        const bool reachesOut =
            std::ranges::any_of(entry.slot.cells(), [&](Position at) { return !inside.contains(at); });
        if (reachesOut && !isFull(cleared, entry.slot, Layer::Answers) &&
            !hasUsableMatch(cleared, entry.slot, words))
            restore(cleared, grid, entry.slot);
    }
    Grid sparing = cleared;
    for (const RatedEntry& entry : entries)
        if (entry.rating != RatedEntry::Rating::Banned && kept.contains(entry.word))
            restore(sparing, grid, entry.slot);
    return sparing == grid ? cleared : sparing;
}

} // namespace cwh
