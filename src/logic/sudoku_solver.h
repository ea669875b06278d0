#pragma once

#include "logic/sudoku.h"

namespace cwh {

/// solveSudokus() as it runs on a processor without wide vectors. The answers are the same.
void solveSudokusPortably(std::span<const Sudoku> puzzles, std::span<SudokuAnswer> answers);

} // namespace cwh
