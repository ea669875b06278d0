#pragma once

#include "board/grid.h"
#include "solving/letter_model.h"

#include <stop_token>

namespace cwh {

/// An entry's possible answers, from its clue alone.
struct Candidates {
    /// The words, concatenated.
    std::vector<Symbol> letters;
    std::vector<float> probabilities;
    /// The probability that the answer is none of them. Must be above 0.
    double unlisted = 1;
};

struct NetworkEntry {
    Direction direction = Direction::Across;
    /// Indices of the network's cells. Entries of the same direction share no cell, unless they are linked.
    std::vector<int> cells;
    std::shared_ptr<const Candidates> candidates;
    /// For a linked answer, the direction at each cell; otherwise empty.
    std::vector<Direction> linkedDirections;

    Direction directionAt(std::size_t place) const {
        return linkedDirections.empty() ? direction : linkedDirections[place];
    }
};

struct LikeliestWord {
    /// Empty if the entry has no candidates.
    std::vector<Symbol> letters;
    double probability = 0;
};

/// Belief propagation over entries, which exchange letter probabilities through their shared cells.
class BeliefNetwork {
public:
    /// `evidence` holds each cell's prior: a weight above 0 for each letter.
    BeliefNetwork(LetterModel model, std::vector<LetterWeights> evidence, std::vector<NetworkEntry> entries);

    /// Updates every entry's messages once. Returns the largest change in a probability, or 0 if stopped.
    double propagate(const std::stop_token& stop);

    /// The probability of each letter.
    LetterWeights belief(int cell) const;
    /// The same, ignoring this cell's own evidence.
    LetterWeights beliefOfEntries(int cell) const;
    /// beliefOfEntries() after the first round, before any message had gone round a loop.
    const LetterWeights& firstBelief(int cell) const { return firstBeliefs_.at(cell); }
    LikeliestWord likeliestWord(int entry) const;

private:
    struct Tally;

    const LetterWeights& message(int cell, Direction from) const;
    /// For each cell of the entry, its evidence times the message from the crossing entry.
    std::vector<LetterWeights> heardBy(const NetworkEntry& entry) const;
    Tally tally(const NetworkEntry& entry, std::span<const LetterWeights> heard) const;
    double speak(const NetworkEntry& entry);

    LetterModel model_;
    std::vector<LetterWeights> evidence_;
    std::vector<NetworkEntry> entries_;
    /// For each cell, the messages from its across and down entries.
    std::vector<std::array<LetterWeights, 2>> messages_;
    /// Empty until the first round is over.
    std::vector<LetterWeights> firstBeliefs_;
};

} // namespace cwh
