#pragma once

#include "base/random.h"
#include "board/puzzle.h"

namespace cwh::test {

/// The puzzle after so many edits. Its title gives the number, from which all the rest follows.
inline Puzzle puzzleOfEdit(int number) {
    Random random(number);
    Puzzle puzzle{.about = {.title = std::to_string(number)}};
    for (Cell& cell : puzzle.grid)
        cell.answer = static_cast<char>(random.between('A', 'Z'));
    return puzzle;
}

} // namespace cwh::test
