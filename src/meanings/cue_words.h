#pragma once

#include "meanings/clue_words.h"

#include <vector>

namespace cwh {

/// The words of a cue or a definition that carry meaning or are next to its gap. Never empty; the last has
/// EndsCue.
std::vector<CueWord> cueWordsOf(std::string_view cue, const Meanings& meanings);
std::vector<CueWord> cueWordsOf(std::span<const ClueWord> words, const Meanings& meanings);

} // namespace cwh
