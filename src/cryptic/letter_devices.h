#pragma once

#include "cryptic/step.h"

// The devices that work on the letters of one piece. Each gives a step for each indicator that stands beside
// it.
namespace cwh::cryptic {

/// First, last, outer, middle and alternate letters.
Steps pickLetters(const Steps& pieces, const ClueText& text, StepStore& store);
/// A piece without its first, last, outer or middle letters, or a half; and a piece cycled.
Steps trimLetters(const Steps& pieces, const ClueText& text, StepStore& store);
Steps reverseLetters(const Steps& pieces, const ClueText& text, StepStore& store);
/// The pieces are runs of the clue's own words, or those reversed.
Steps hiddenWords(const Steps& pieces, const ClueText& text, StepStore& store);
Steps homophones(const Steps& pieces, const ClueText& text, const Meanings& meanings, StepStore& store);

} // namespace cwh::cryptic
