#pragma once

#include "base/language.h"
#include "meanings/definitions.h"

#include <optional>

namespace cwh {

/// Words of a clue that show its answer.
struct GiveAway {
    /// As the clue has them.
    std::string words;
    /// They only share half of a compound with it, as "pot" does with TEAPOT.
    bool isPartial = false;
};

/// Finds the answer in a clue's wording: as a word, as a run of words, inflected or derived; or one of its
/// words. Letters that merely occur inside a word, like ART in "party", do not count. `spelling` is the
/// answer in words.
///
/// An editor wants no false alarm, so this is far less suspicious than a SpoilerGuard.
std::optional<GiveAway> findGiveAway(std::string_view wording, std::string_view spelling,
                                     const Language& language, const Definitions& definitions);

} // namespace cwh
