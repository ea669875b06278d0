#pragma once

#include "board/puzzle.h"
#include "solving/knowledge.h"

#include <functional>
#include <stop_token>

namespace cwh {

struct CellBelief {
    /// The likeliest letter, ignoring any guess in this cell. Empty if the cell is in no entry, or there are
    /// no words.
    std::string letter;
    float confidence = 0;
    /// The user's guess is probably wrong.
    bool doubtful = false;
};

/// A belief for each open cell, from the clues, the givens and the guesses, and never from the answers.
/// Absent if stopped.
std::optional<std::map<Position, CellBelief>> solveBoard(const Puzzle& puzzle, const Knowledge& knowledge,
                                                         const std::stop_token& stop = {},
                                                         const std::function<void(double)>& progress = {});

} // namespace cwh
