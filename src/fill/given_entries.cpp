#include "fill/given_entries.h"

#include <algorithm>
#include <map>

namespace cwh {

std::optional<Impossible> findGivenRepeat(const Grid& grid) {
    std::map<std::string, Slot> seen;
    const SlotMap map(grid);
    for (const Slot& slot : map.all()) {
        if (!isFull(grid, slot, Layer::Answers))
            continue;
        if (const auto [earlier, isNew] = seen.emplace(spell(grid, slot, Layer::Answers), slot); !isNew)
            return Impossible{{earlier->second, slot}, Obstacle{Obstacle::Kind::Repeat, earlier->first}};
    }
    return std::nullopt;
}

StemFinder::Stems stemsOfCompleteEntries(const Grid& grid, const WordList& list) {
    StemFinder finder;
    StemFinder::Stems all;
    const SlotMap map(grid);
    for (const Slot& slot : map.all()) {
        if (!isFull(grid, slot, Layer::Answers))
            continue;
        const std::string word = spell(grid, slot, Layer::Answers);
        const auto id = list.find(word);
        std::ranges::copy(finder.stemsOf(id ? list.display(*id) : word), std::back_inserter(all));
    }
    return all;
}

} // namespace cwh
