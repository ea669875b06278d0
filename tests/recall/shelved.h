#pragma once

#include "recall/past_clues.h"

#include <utility>

namespace cwh::test {

/// The clues in order, on shelves of at most `perShelf`.
inline PastClues shelved(const std::vector<PastClue>& clues, const Meanings& meanings, int perShelf = 1000) {
    std::vector<ClueShelf> shelves;
    for (auto first = clues.begin(); first != clues.end();) {
        const auto end = first + std::min<std::ptrdiff_t>(perShelf, clues.end() - first);
        shelves.push_back(ClueShelf::fromBytes(compileShelf({std::exchange(first, end), end}, meanings)));
    }
    return PastClues(std::move(shelves));
}

} // namespace cwh::test
