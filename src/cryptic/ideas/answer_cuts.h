#pragma once

#include "cryptic/ideas/idea_words.h"
#include "cryptic/ideas/wordplay_ideas.h"

namespace cwh {

/// The charades, containers and reversals that make the answer, best first.
std::vector<WordplayIdea> cutAnswer(const IdeaWords& words);

} // namespace cwh
