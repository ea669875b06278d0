#pragma once

#include "recall/past_clues.h"

namespace cwh {

struct EarlierClue {
    /// Its latest use.
    PastClue clue;
    int times = 0;
    bool operator==(const EarlierClue&) const = default;
};

/// Each wording that an answer has been clued with, once, the most recent first. Those that cite another
/// entry are left out, since they mean nothing outside their puzzle.
std::vector<EarlierClue> earlierClues(std::string_view answer, const PastClues& past);

} // namespace cwh
