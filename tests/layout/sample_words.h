#pragma once

#include "base/random.h"
#include "board/statistics.h"
#include "fill/fill.h"
#include "storage/word_sources.h"
#include "words/compile.h"

#include <set>

namespace cwh::test {

/// Many words over a small alphabet, so that any pattern fills immediately.
inline FillWords accommodatingWords() {
    Random random(1);
    std::vector<WordEntry> entries;
    for (int length = 3; length <= 21; ++length)
        for (int word = 0; word < 4000; ++word) {
            std::string letters(length, 'a');
            for (char& letter : letters)
                letter = random.pick(std::string_view("abcde").substr(0, length <= 4 ? 5 : 3));
            entries.push_back({letters});
        }
    return {.list = compileList(entries)};
}

inline FillWords shippedFillWords() {
    return {.list = openWords({}).list, .avoidNearDuplicates = true};
}

inline bool hasSymmetry(const Grid& grid, Symmetry symmetry) {
    return std::ranges::all_of(grid.positions(), [&](Position at) {
        return grid.isOpen(at) == grid.isOpen(orbit(grid, at, symmetry).back());
    });
}

/// The entries that are incomplete, repeated, or neither among `own` nor in the list with this score.
inline std::vector<std::string> strayEntries(const Grid& grid, const WordList& list, int leastScore,
                                             const std::set<std::string>& own = {}) {
    std::vector<std::string> strays;
    std::set<std::string> seen;
    const SlotMap map(grid);
    for (const Slot& slot : map.all()) {
        const std::string word = spell(grid, slot, Layer::Answers);
        const auto id = list.find(word);
        if (!seen.insert(word).second || !(own.contains(word) || (id && list.score(*id) >= leastScore)))
            strays.push_back(word);
    }
    return strays;
}

} // namespace cwh::test
