#pragma once

#include "base/random.h"
#include "board/puzzle.h"

namespace cwh::test {

/// The puzzle of the edit made at this moment. Its title tells the moment, from which all the rest follows.
inline Puzzle puzzleOfMoment(int milliseconds) {
    Random random(milliseconds);
    Puzzle puzzle{.about = {.title = std::to_string(milliseconds)}};
    for (Cell& cell : puzzle.grid)
        cell.answer = static_cast<char>(random.between('A', 'Z'));
    return puzzle;
}

} // namespace cwh::test
