#pragma once

#include <cstdint>
#include <functional>
#include <string_view>

namespace cwh {

/// A clue as the library holds it. The views last for one call of the visitor.
struct StoredClue {
    /// As written.
    std::string_view answer;
    /// Plain text, on one line.
    std::string_view text;
    /// As LibraryItem::date.
    std::string_view date;
    /// For people: the puzzle's title, or the row's publication, or else the file's name.
    std::string_view source;
    /// The id of the file that it came from.
    std::int64_t file = 0;
};

using ClueVisitor = std::function<void(const StoredClue&)>;

inline constexpr int cluesPerShelf = 1 << 18;

/// The clues are numbered as they are added, and a shelf is a run of cluesPerShelf numbers. Its revision is a
/// new random number whenever its clues change, so that what is compiled from it can be cached.
struct Shelf {
    int number = 0;
    std::uint64_t revision = 0;
    bool operator==(const Shelf&) const = default;
};

} // namespace cwh
