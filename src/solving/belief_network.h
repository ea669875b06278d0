#pragma once

#include "board/grid.h"
#include "solving/letter_model.h"

#include <stop_token>

namespace cwh {

/// What an entry may be, going by its clue alone.
struct Candidates {
    /// The words, one after another.
    std::vector<Symbol> letters;
    std::vector<float> probabilities;
    /// That it is none of them. Must be above 0.
    double unlisted = 1;
};

struct NetworkEntry {
    Direction direction = Direction::Across;
    /// Places in the network's cells. Entries of one direction share none.
    std::vector<int> cells;
    std::shared_ptr<const Candidates> candidates;
};

struct LikeliestWord {
    /// Empty if the entry has no candidates.
    std::vector<Symbol> letters;
    double probability = 0;
};

/// Entries that tell each other, through the cells that they share, which letters they would have there.
class BeliefNetwork {
public:
    /// Each cell has its `evidence`: a weight above 0 for each letter, from outside the entries.
    BeliefNetwork(LetterModel model, std::vector<LetterWeights> evidence, std::vector<NetworkEntry> entries);

    /// Lets every entry speak once. Returns the greatest change in a probability, or 0 if it is stopped.
    double propagate(const std::stop_token& stop);

    /// The probability of each letter.
    LetterWeights belief(int cell) const;
    /// The same, were there no evidence for this cell.
    LetterWeights beliefOfEntries(int cell) const;
    /// beliefOfEntries() as it was after the first round, before anything had gone round a loop.
    const LetterWeights& firstBelief(int cell) const { return firstBeliefs_.at(cell); }
    LikeliestWord likeliestWord(int entry) const;

private:
    struct Tally;

    const LetterWeights& message(int cell, Direction from) const;
    /// For each cell of the entry, all that is known of it from elsewhere.
    std::vector<LetterWeights> heardBy(const NetworkEntry& entry) const;
    Tally tally(const NetworkEntry& entry, std::span<const LetterWeights> heard) const;
    double speak(const NetworkEntry& entry);

    LetterModel model_;
    std::vector<LetterWeights> evidence_;
    std::vector<NetworkEntry> entries_;
    /// To each cell, from its across entry and from its down one.
    std::vector<std::array<LetterWeights, 2>> messages_;
    /// Empty until the first round is over.
    std::vector<LetterWeights> firstBeliefs_;
};

/// Calls `work` with 0 to `count` - 1, on all cores, until it is stopped.
void forEachInParallel(int count, const std::stop_token& stop, const std::function<void(int)>& work);

} // namespace cwh
