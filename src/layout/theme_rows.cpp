#include "layout/theme_rows.h"

#include "board/statistics.h"
#include "layout/grid_flow.h"
#include "layout/word_frame.h"

#include <algorithm>

namespace cwh {
namespace {

/// Negative if there are columns between them.
int sharedColumns(const Slot& one, const Slot& other) {
    return std::min(one.start.col + one.length, other.start.col + other.length) -
           std::max(one.start.col, other.start.col);
}

/// Setters hardly ever put a theme in the outer two rows, where it has no room for blocks above it.
constexpr int firstThemeRow = 2;

} // namespace

ThemeRows::ThemeRows(const BuildRequest& request) : request_(request), blank_(blankGrid(request)) {
    for (int entry = 0; entry < std::ssize(request.entries); ++entry)
        byLength_[static_cast<int>(request.entries[entry].size())].push_back(entry);
    for (auto& [length, entries] : byLength_) {
        const bool centres = blank_.height() % 2 != 0 && (blank_.width() - length) % 2 == 0;
        if (!middle_ && centres && entries.size() % 2 != 0) {
            middle_ = entries[entries.size() / 2];
            std::erase(entries, *middle_);
        }
    }
}

std::vector<int> ThemeRows::unpaired() const {
    std::vector<int> odd;
    for (const auto& [length, entries] : byLength_)
        if (entries.size() % 2 != 0)
            odd.push_back(entries.back());
    std::ranges::sort(odd);
    return odd;
}

bool ThemeRows::haveRoom() const {
    // Testing the forced blocks is slow in a large grid, so there the search finds out whether they are
    // lawful.
    const bool isLarge = blank_.width() * blank_.height() > GridSize::dailySide * (GridSize::dailySide + 1);
    Random random(0);
    for (int left = isLarge ? 50 : 500; left > 0; --left)
        if (isLarge ? arrange(random).has_value() : draw(random).has_value())
            return true;
    return false;
}

std::optional<BlockRules> ThemeRows::draw(Random& random) const {
    // The fewer are compared, the odder the winner, which is what a stubborn theme needs.
    constexpr int mostCompared = 12;
    std::optional<Arrangement> best;
    for (int left = random.between(1, mostCompared); left > 0; --left)
        if (auto drawn = arrange(random); drawn && (!best || drawn->awkwardness < best->awkwardness))
            best = std::move(drawn);
    if (!best)
        return std::nullopt;

    Grid grid = blank_;
    std::vector<Slot> slots;
    for (const auto& [entry, slot] : best->seats) {
        slots.push_back(slot);
        if (entry)
            writeEntry(grid, slot, request_.entries[*entry]);
    }
    const std::optional<Grid> start = framed(std::move(grid), slots, Symmetry::HalfTurn);
    if (!start)
        return std::nullopt;
    const int mostEntries = request_.mostEntries.value_or(americanEntryLimit(blank_, slots.empty()));
    BlockRules rules = americanRules(withoutShortRuns(*start, Symmetry::HalfTurn), mostEntries, random);
    if (MotifTally(rules.start, rules.laws).penalty() > 0 || cellsCutOff(rules.start) > 0 ||
        statisticsOf(rules.start).blocks > rules.mostBlocks)
        return std::nullopt;
    // A solver takes any across entry as long as the theme's for a part of it.
    constexpr int shortestNoticed = 9;
    constexpr float decoyPenalty = 1.5;
    if (!slots.empty()) {
        const int noticed = std::max(std::ranges::min(slots, {}, &Slot::length).length, shortestNoticed);
        rules.tastes.push_back(
            {.picture = entryOfAtLeast(noticed), .penalty = decoyPenalty, .uprightOnly = true});
    }
    return rules;
}

std::optional<ThemeRows::Arrangement> ThemeRows::arrange(Random& random) const {
    std::vector<Seat> seats;
    if (middle_) {
        const auto length = static_cast<int>(request_.entries[*middle_].size());
        seats.push_back(
            {middle_, {.start = {blank_.height() / 2, (blank_.width() - length) / 2}, .length = length}});
    }
    for (auto [length, entries] : byLength_) {
        random.shuffle(entries);
        for (std::size_t at = 0; at < entries.size(); at += 2) {
            const std::optional<Slot> slot = findRoom(length, seats, random);
            if (!slot)
                return std::nullopt;
            seats.push_back({entries[at], *slot});
            seats.push_back(
                {at + 1 < entries.size() ? std::optional(entries[at + 1]) : std::nullopt, opposite(*slot)});
        }
    }
    const float awkwardness = awkwardnessOf(seats);
    return Arrangement{std::move(seats), awkwardness};
}

std::optional<Slot> ThemeRows::findRoom(int length, const std::vector<Seat>& taken, Random& random) const {
    constexpr int tries = 30;
    constexpr float flushChance = 0.85F;
    constexpr int rowsPerEntry = 2;
    const bool isRoomy =
        blank_.height() - 2 * firstThemeRow >= rowsPerEntry * std::ssize(request_.entries) - 1;
    const int margin = isRoomy && blank_.height() > 4 * firstThemeRow ? firstThemeRow : 0;
    const int spare = blank_.width() - length;
    for (int attempt = 0; attempt < tries; ++attempt) {
        const int col = random.chance(flushChance) ? spare * random.below(2) : random.between(0, spare);
        const Slot slot{.start = {random.between(margin, blank_.height() - 1 - margin), col},
                        .length = length};
        const auto touches = [&](const Slot& other) {
            return other.start.row == slot.start.row && sharedColumns(slot, other) >= 0;
        };
        if (!touches(opposite(slot)) && std::ranges::none_of(taken, touches, &Seat::slot))
            return slot;
    }
    return std::nullopt;
}

Slot ThemeRows::opposite(Slot slot) const {
    slot.start = {blank_.height() - 1 - slot.start.row, blank_.width() - slot.length - slot.start.col};
    return slot;
}

/// Entries that lie close above one another leave the down entries little choice.
float ThemeRows::awkwardnessOf(const std::vector<Seat>& seats) const {
    constexpr float outerRowCost = 3;
    float total = 0;
    for (const Seat& seat : seats) {
        total += seat.slot.start.row < firstThemeRow ? outerRowCost : 0;
        for (const Seat& other : seats)
            if (const int gap = other.slot.start.row - seat.slot.start.row; gap > 0)
                total += static_cast<float>(std::max(0, sharedColumns(seat.slot, other.slot))) /
                         static_cast<float>(gap * gap);
    }
    return total;
}

} // namespace cwh
