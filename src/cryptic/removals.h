#pragma once

#include "cryptic/step.h"

namespace cwh::cryptic {

/// In anagram fodder, the letters that are taken out may be anywhere.
enum class Removal : std::uint8_t { InOrder, Scattered };

/// Each of `wholes` without one of `parts`, where the clue says so.
Steps deletions(const Steps& wholes, const Steps& parts, Removal removal, const ClueText& text,
                StepStore& store);
/// Each of `wholes` with one of `parts` in place of another.
Steps substitutions(const Steps& wholes, const Steps& parts, const ClueText& text, StepStore& store);

} // namespace cwh::cryptic
