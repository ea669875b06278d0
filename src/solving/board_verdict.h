#pragma once

#include "board/check.h"
#include "board/puzzle.h"

namespace cwh {

struct BoardVerdict {
    /// Mistakes first, then incomplete entries.
    std::vector<Fault> faults;
    /// The grid is full but does not match the locked answers. The lock cannot identify the wrong letters.
    bool contradictsLock = false;

    bool isSolved() const { return faults.empty() && !contradictsLock; }
};

/// Checks a layer against the puzzle's answers, its lock or, where it has neither, the dictionary.
BoardVerdict judgeBoard(const Puzzle& puzzle, Layer layer, const WordOracle& anyWordFits);

} // namespace cwh
