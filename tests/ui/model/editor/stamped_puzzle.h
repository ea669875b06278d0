#pragma once

#include "base/random.h"
#include "board/puzzle.h"

namespace cwh::test {

/// The puzzle after `number` edits. Its title contains the number, which determines everything else.
inline Puzzle puzzleOfEdit(int number) {
    Random random(number);
    Puzzle puzzle{.about = {.title = std::to_string(number)}};
    for (Cell& cell : puzzle.grid)
        cell.answer = static_cast<char>(random.between('A', 'Z'));
    return puzzle;
}

} // namespace cwh::test
