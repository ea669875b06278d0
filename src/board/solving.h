#pragma once

#include "board/grid.h"

#include <span>

// Checking and revealing, which leave their marks on the cells.
namespace cwh {

/// Whether the cell has a guess that its answer rules out. Many files hold only the first letter of a rebus,
/// and many solvers type only that, so either passes for the other.
bool isWrong(const Cell& cell);

struct CheckOutcome {
    int right = 0;
    int wrong = 0;
    /// Guesses with no answer to hold them against.
    int unknown = 0;
};

CheckOutcome checkCells(Grid& grid, std::span<const Position> cells);
/// Corrects and marks the cells that are empty or wrong. False if none of the cells has an answer.
bool revealCells(Grid& grid, std::span<const Position> cells);

} // namespace cwh
