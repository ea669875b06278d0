#pragma once

#include "board/check.h"
#include "fill/fill.h"

namespace cwh {

/// The user's chosen words, with the filters for searching, checking and filling. Copies are cheap, and safe
/// to pass to another thread.
struct ActiveWords {
    WordList list;
    /// For searching.
    WordFilter filter;
    /// Sorted grid forms from the personal list. Searches find them, but fills do not use them.
    std::vector<std::string> banned;
    /// Whether the shipped list is among the sources, so that the words can be assumed to be English.
    bool hasShipped = false;
    /// In which the words are spelt.
    Language language;
    /// A floor for fills alone, in place of the filter's.
    std::optional<int> minFillScore;

    /// For checking a board, where a hidden entry is still a word.
    WordOracle oracle() const;
    FillWords forFill() const;
};

} // namespace cwh
