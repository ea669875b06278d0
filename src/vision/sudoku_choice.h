#pragma once

#include "logic/sudoku.h"

#include <array>

namespace cwh {

/// For each cell, the chances that it is blank and that it holds 1 to 9.
using SudokuOdds = std::array<std::array<float, 10>, sudokuCells>;

struct SudokuChoice {
    Sudoku digits{};
    /// Unsure, corrected, or suspected of breaking the rules.
    SudokuCells doubtful;
};

/// The likeliest reading that has exactly one solution or, if no likely one has, the likeliest of all.
SudokuChoice chooseSudoku(const SudokuOdds& odds);

} // namespace cwh
