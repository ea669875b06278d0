#pragma once

#include "board/check.h"
#include "fill/fill.h"

namespace cwh {

/// The words that the user has chosen, and what each kind of work may do with them. Copies are cheap, and
/// safe to hand to another thread.
struct ActiveWords {
    WordList list;
    /// For searching.
    WordFilter filter;
    /// Sorted grid forms from the personal list. Searches find them, but fills do not use them.
    std::vector<std::string> banned;
    /// Whether the shipped list is among the sources, so that the words may be taken for English.
    bool hasShipped = false;

    /// For checking a board, where a hidden entry is still a word.
    WordOracle oracle() const;
    FillWords forFill() const;
};

} // namespace cwh
