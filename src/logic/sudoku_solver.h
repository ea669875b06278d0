#pragma once

#include "logic/sudoku.h"

namespace cwh {

/// solveSudokus() as a processor without wide vectors runs it. The answers are the same.
void solveSudokusPortably(std::span<const Sudoku> puzzles, std::span<SudokuAnswer> answers);

} // namespace cwh
