#pragma once

#include "board/check.h"
#include "board/puzzle.h"

namespace cwh {

struct BoardVerdict {
    /// Mistakes first, then what is left to do.
    std::vector<Fault> faults;
    /// The grid is full, and its letters are not the locked answers. A lock cannot tell which are wrong.
    bool contradictsLock = false;

    bool isSolved() const { return faults.empty() && !contradictsLock; }
};

/// Checks a layer against the puzzle's answers, its lock or, where it has neither, the dictionary.
BoardVerdict judgeBoard(const Puzzle& puzzle, Layer layer, const WordOracle& anyWordFits);

} // namespace cwh
