#pragma once

#include "board/enumeration.h"
#include "words/matcher.h"

namespace cwh {

/// The pattern, restricted to the length in the clue's enumeration, unless no match has that length.
Pattern withLengthFrom(std::string_view clue, const Pattern& pattern, const WordList& list,
                       const WordFilter& filter);
/// The length in the clue's enumeration, if the pattern does not allow it.
std::optional<int> strayLength(std::string_view clue, const Pattern& pattern);

} // namespace cwh
