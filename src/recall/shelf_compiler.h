#pragma once

#include "meanings/meanings.h"

#include <string>

namespace cwh {

/// A clue that has been published or written before. All of it is plain text.
struct PastClue {
    std::string answer;
    std::string text;
    /// "2009-03-14", "2009" or empty.
    std::string date;
    std::string source;
    /// Tells apart the files that clues come from.
    std::int64_t file = 0;
    bool operator==(const PastClue&) const = default;
};

/// The bytes that a ClueShelf reads. They hold term ids, and so are valid only with the same meanings. A clue
/// whose answer has no letters, or too many, is skipped.
std::string compileShelf(std::vector<PastClue> clues, const Meanings& meanings);

/// Changes whenever shelves must be compiled again.
std::uint64_t shelfVersion(const Meanings& meanings);

} // namespace cwh
