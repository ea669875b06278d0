#pragma once

#include "recall/clue_keys.h"
#include "recall/past_clues.h"
#include "words/matcher.h"

namespace cwh {

/// A word that has had a clue with some of the same words.
struct SimilarlyClued {
    WordId word;
    /// As it was written.
    std::string_view answer;
    /// Of its most similar clue: 1 for the same words, and less for each rare word that is not shared.
    float overlap = 0;
    /// How many of its clues have the very same wording.
    int repeats = 0;
};

/// The `limit` matches whose past clues share most with this one, the most first.
std::vector<SimilarlyClued> similarlyClued(const ClueKeys& clue, const PastClues& past, const WordList& list,
                                           std::span<const MatchesOfLength> matches, int limit);

} // namespace cwh
