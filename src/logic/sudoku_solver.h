#pragma once

#include "logic/sudoku.h"

namespace cwh {

/// solveSudoku() as a processor without wide vectors runs it. The answers are the same.
SudokuAnswer solveSudokuPortably(const Sudoku& puzzle);

} // namespace cwh
