#pragma once

#include "words/letter_rows.h"
#include "words/sequence_plan.h"

#include <cstdint>

namespace cwh {

/// Keeps the `words` that fit the plan; they must be long enough for every sequence in it. The search for
/// digit positions is charged to `budget`, in bit blocks, and throws when that runs out.
void keepSequenceMatches(WordBitsRef words, const SequencePlan& plan, LetterRows& rows, std::int64_t& budget);

} // namespace cwh
