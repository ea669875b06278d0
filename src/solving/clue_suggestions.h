#pragma once

#include "solving/knowledge.h"

namespace cwh {

/// Clues in plain text for an English answer, best first: its cues, those of its base word inflected to
/// match, then definitions and synonyms. None holds the answer or a word of it. `spelling` is the answer in
/// words.
std::vector<std::string> cluesFor(std::string_view spelling, const Knowledge& knowledge);

} // namespace cwh
