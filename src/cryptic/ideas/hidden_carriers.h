#pragma once

#include "cryptic/ideas/idea_words.h"

namespace cwh {

/// Natural runs of words that hide the answer across a break, best first, and no two with a hiding word in
/// common. Only the answer's letters are capitals: "sHELL Oil".
std::vector<std::string> hiddenCarriers(const IdeaWords& words);

} // namespace cwh
