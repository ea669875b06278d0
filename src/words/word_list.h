#pragma once

#include <compare>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

namespace cwh {

/// An entry of a WordList. Entries of one length are numbered by falling score, then alphabetically.
struct WordId {
    std::uint32_t length : 8;
    std::uint32_t index : 24;
    bool operator==(const WordId&) const = default;
};

/// Which entries a search may return.
struct WordFilter {
    std::optional<int> minScore;
    bool offensive = false;
    /// The tier that helps a solver but is too doubtful for a fill.
    bool searchOnly = true;
};

/// A compiled, immutable word list. Copies share the data, and any thread may read it.
class WordList {
public:
    /// An empty list.
    WordList();

    int size() const;
    /// Looks up a grid form, whatever its tier.
    std::optional<WordId> find(std::string_view word) const;
    std::string gridForm(WordId id) const;
    std::string display(WordId id) const;
    int score(WordId id) const;
};

} // namespace cwh
