#pragma once

#include "board/puzzle.h"

namespace cwh {

/// In plain text, without the enumeration.
std::string wordingOf(const Clue& clue);
/// Whether the clue says nothing, its enumeration aside.
bool isMissing(const Clue& clue);
/// Equal for wordings that differ only in case, spacing and punctuation. Empty if there is no word.
std::string comparisonKey(std::string_view wording);

/// Stores the setter's own text, which is no draft. An enumeration at its end replaces the clue's.
void writeClue(Puzzle& puzzle, SlotKey key, std::string markup);
/// Removes each draft whose answer is no longer the one that it was drafted for.
void dropStaleDrafts(Puzzle& puzzle, const Puzzle& before);
bool hasDrafts(const Puzzle& puzzle);

} // namespace cwh
