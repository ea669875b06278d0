#pragma once

#include "cryptic/step.h"

namespace cwh::cryptic {

/// The anagrams that a clue indicates, each with its fodder for letters. Fodder must be there to see: it is
/// the clue's own `words`, perhaps cut, and a few `extras` such as abbreviations.
Steps jumblesOf(const Steps& words, const Steps& extras, const ClueText& text, StepStore& store);

} // namespace cwh::cryptic
