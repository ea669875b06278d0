#pragma once

#include "board/puzzle.h"
#include "meanings/meanings.h"

namespace cwh {

enum class ClueStyle : std::uint8_t { Plain, Cryptic };

/// Judges by the puzzle's title, its grid and a sample of its clues.
ClueStyle recogniseStyle(const Puzzle& puzzle, const Meanings& meanings);
/// Whether a lone clue, in plain text, is worth reading as a cryptic one: it has an enumeration and a few
/// words.
bool mayBeCryptic(std::string_view clue, const Meanings& meanings);

} // namespace cwh
