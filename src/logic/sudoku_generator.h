#pragma once

#include "logic/sudoku_steps.h"

#include <stop_token>

namespace cwh {

/// A puzzle of exactly this level, with one solution and half-turn symmetry. A seed always gives the same
/// one. Absent only when stopped.
std::optional<Sudoku> generateSudoku(Level level, std::uint64_t seed, const std::stop_token& stop = {});

} // namespace cwh
