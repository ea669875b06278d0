#pragma once

#include "meanings/meanings.h"

#include <vector>

namespace cwh {

/// The words of a cue or a definition that carry meaning or stand beside its gap. The last has EndsCue, and
/// there is always one.
std::vector<CueWord> cueWordsOf(std::string_view cue, const Meanings& meanings);

} // namespace cwh
