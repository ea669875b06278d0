#pragma once

#include "words/letter_rows.h"
#include "words/sequence_plan.h"

#include <cstdint>

namespace cwh {

/// Keeps those of `words` that fit the plan; their length must hold every sequence in it. The search for
/// the places of digits is paid from `budget`, in blocks of bits, and throws when that runs out.
void keepSequenceMatches(WordBitsRef words, const SequencePlan& plan, LetterRows& rows, std::int64_t& budget);

} // namespace cwh
