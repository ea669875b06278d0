#pragma once

#include "board/puzzle.h"
#include "recall/past_clues.h"
#include "words/word_list.h"

namespace cwh {

/// What the library may contribute to one puzzle, which must never spoil itself.
struct PuzzleRecall {
    /// Without any copy of the puzzle.
    PastClues clues;
    /// For WordFilter: the words that only such a copy made searchable.
    std::shared_ptr<const std::vector<WordId>> withheld;
};

/// `words` is the list with the library's answers, and `unaided` the same list without them.
PuzzleRecall recallFor(const Puzzle& puzzle, const PastClues& clues, const WordList& words,
                       const WordList& unaided);

} // namespace cwh
