#pragma once

#include "meanings/definitions.h"
#include "meanings/meanings.h"

namespace cwh {

/// A sense or a cue of an answer. A cue has only a lemma, a form and a text.
struct Gloss {
    Sense sense;
    bool isCue = false;
    /// A cue whose words are all in the clue.
    bool echoesClue = false;
    /// Higher is closer to the clue.
    float fit = 0;
};

/// The senses and cues that fit a plain-text clue, the best first. All of them fit an empty clue, in the
/// dictionary's order, and none fits one that is not understood.
std::vector<Gloss> glossesFitting(std::string_view gridForm, std::string_view clue,
                                  const Definitions& definitions, const Meanings& meanings);

} // namespace cwh
