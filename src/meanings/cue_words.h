#pragma once

#include "meanings/meanings.h"

#include <vector>

namespace cwh {

/// The words of a cue or a definition that carry meaning or are next to its gap. Never empty; the last has
/// EndsCue.
std::vector<CueWord> cueWordsOf(std::string_view cue, const Meanings& meanings);

} // namespace cwh
