#pragma once

#include "services/preferences.h"
#include "solving/clue_style.h"

// The puzzles whose clue style the user has chosen. They are known by their shape and clues, as in the
// library, so the choice needs no place in their files.
namespace cwh {

std::optional<ClueStyle> chosenStyle(const Preferences& preferences, const Puzzle& puzzle);
void rememberStyle(Preferences& preferences, const Puzzle& puzzle, ClueStyle style);

} // namespace cwh
