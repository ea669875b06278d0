#pragma once

#include "board/puzzle.h"
#include "solving/knowledge.h"

namespace cwh::test {

/// Across, from the top; the columns are BOW, ARE and TEN.
inline constexpr std::array squareRows{"BAT", "ORE", "WEN"};

/// Rows of answers, with `#` for a block. It has no clues.
Puzzle puzzleOf(std::span<const char* const> rows);
Puzzle withoutAnswers(Puzzle puzzle);
/// Writes guesses along a row; `.` leaves a cell alone.
void guessRow(Puzzle& puzzle, int row, std::string_view letters);
/// A list of only these words, which are separated by commas.
Knowledge knowing(std::string_view words);
/// The shipped words, definitions and meanings.
const Knowledge& shippedKnowledge();

} // namespace cwh::test
