#pragma once

#include "clues/cue_matcher.h"
#include "recall/recall_features.h"
#include "recall/similar_clues.h"

namespace cwh {

/// How the past clues of a word resemble this clue.
struct Precedent {
    /// How many have the same wording, or nearly the same words.
    int times = 0;
    /// If there are none, the one that is most like it; empty if none is.
    std::string likest;
};

/// Compares words' past clues with one clue. Each thread needs its own, and its arguments must outlive it.
class RecallMeasurer {
public:
    RecallMeasurer(std::string_view clue, const PastClues& past, const Meanings& meanings);
    RecallMeasurer(const RecallMeasurer&) = delete;
    RecallMeasurer& operator=(const RecallMeasurer&) = delete;

    /// `probability` is the word's by the dictionary alone.
    RecallFeatures measure(const SimilarlyClued& word, int score, float probability);
    /// For all the words that are not measured.
    RecallFeatures ofTheRest() const;
    Precedent precedentFor(std::string_view answer);

private:
    /// From 0 for no clues to 1 for as many as the weights were fitted on.
    float largeness() const;
    void measureLikeness(RecallFeatures& features);

    const PastClues& past_;
    std::uint64_t wording_;
    bool isLong_;
    /// Absent if the clue is not understood.
    std::optional<ClueReading> reading_;
    std::optional<CueMatcher> matcher_;
    /// If the clue is itself a past answer, the wordings of its clues.
    std::set<std::uint64_t> cluesOfClue_;
    /// Those of the clues of the word being measured.
    std::string words_;
};

} // namespace cwh
