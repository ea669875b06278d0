#pragma once

#include "clues/ranking.h"
#include "recall/recall_measurer.h"

namespace cwh {

/// A ClueRanker whose ranking is revised by past clues. With none, it gives the same results.
class RecallRanker {
public:
    RecallRanker(WordList list, Meanings meanings, PastClues past, std::string_view clue);

    /// Also true of a clue in any language that has been used before.
    bool understandsClue() const;
    std::vector<RankedWord> rank(const Pattern& pattern, const WordFilter& filter, int limit) const;
    /// "clued like this 12 times", or else what ties the word to the clue; often empty.
    std::string reasonFor(WordId word) const;
    Precedent precedentFor(WordId word) const;

    struct Measured {
        /// By the dictionary alone; the first `features.size()` words are measured.
        std::vector<RankedWord> words;
        std::vector<RecallFeatures> features;
        /// What the words that are not measured have in common, and their probability together.
        RecallFeatures rest;
        double restProbability = 0;
    };
    /// What rank() weighs, for fitting the weights.
    Measured measure(const Pattern& pattern, const WordFilter& filter, int limit) const;

private:
    WordList list_;
    Meanings meanings_;
    PastClues past_;
    std::string clue_;
    ClueRanker ranker_;
};

} // namespace cwh
