// Damped loopy belief propagation (sum-product). An across entry receives messages only from down entries, so
// all entries of one direction update in parallel, and the result does not depend on the thread count.
#include "solving/belief_network.h"

#include "base/parallel.h"

#include <algorithm>
#include <cmath>
#include <numeric>

namespace cwh {
namespace {

/// The fraction of a message kept from the previous round. Prevents oscillation in loops.
constexpr double messageDamping = 0.5;
/// Keeps every letter's weight above 0, so that a message can be divided out again.
constexpr double leastMessage = 1e-9;

LetterWeights combined(LetterWeights weights, const LetterWeights& others) {
    std::ranges::transform(weights, others, weights.begin(), std::multiplies());
    normalise(weights);
    return weights;
}

} // namespace

/// The weights of an entry's spellings, listed or not, given its incoming messages.
struct BeliefNetwork::Tally {
    /// Indexed by position, then letter.
    std::vector<LetterWeights> weights;
    std::span<const Symbol> bestWord;
    double bestWeight = 0;
};

BeliefNetwork::BeliefNetwork(LetterModel model, std::vector<LetterWeights> evidence,
                             std::vector<NetworkEntry> entries)
    : model_(std::move(model)), evidence_(std::move(evidence)), entries_(std::move(entries)) {
    LetterWeights even{};
    std::fill_n(even.begin(), model_.alphabetSize(), 1.0);
    normalise(even);
    messages_.assign(evidence_.size(), {even, even});
}

double BeliefNetwork::propagate(const std::stop_token& stop) {
    std::vector<double> changes(entries_.size());
    for (const Direction direction : {Direction::Across, Direction::Down})
        forEachInParallel(static_cast<int>(entries_.size()), stop, [&](int index) {
            if (entries_[index].direction == direction && entries_[index].linkedDirections.empty())
                changes[index] = speak(entries_[index]);
        });
    // A linked answer may send messages of both directions, so these take turns.
    for (std::size_t index = 0; index < entries_.size(); ++index)
        if (!entries_[index].linkedDirections.empty() && !stop.stop_requested())
            changes[index] = speak(entries_[index]);
    for (int cell = static_cast<int>(firstBeliefs_.size()); cell < std::ssize(evidence_); ++cell)
        firstBeliefs_.push_back(beliefOfEntries(cell));
    return changes.empty() || stop.stop_requested() ? 0 : std::ranges::max(changes);
}

LetterWeights BeliefNetwork::belief(int cell) const {
    return combined(beliefOfEntries(cell), evidence_[cell]);
}

LetterWeights BeliefNetwork::beliefOfEntries(int cell) const {
    return combined(message(cell, Direction::Across), message(cell, Direction::Down));
}

LikeliestWord BeliefNetwork::likeliestWord(int entry) const {
    const Tally found = tally(entries_[entry], heardBy(entries_[entry]));
    if (found.bestWord.empty())
        return {};
    const double total = std::reduce(found.weights.front().begin(), found.weights.front().end());
    return {{found.bestWord.begin(), found.bestWord.end()}, found.bestWeight / total};
}

const LetterWeights& BeliefNetwork::message(int cell, Direction from) const {
    return messages_[cell][static_cast<int>(from)];
}

std::vector<LetterWeights> BeliefNetwork::heardBy(const NetworkEntry& entry) const {
    std::vector<LetterWeights> heard;
    heard.reserve(entry.cells.size());
    for (const int cell : entry.cells)
        heard.push_back(combined(evidence_[cell], message(cell, turned(entry.directionAt(heard.size())))));
    return heard;
}

BeliefNetwork::Tally BeliefNetwork::tally(const NetworkEntry& entry,
                                          std::span<const LetterWeights> heard) const {
    const Candidates& candidates = *entry.candidates;
    Tally found{model_.weigh(heard)};
    for (LetterWeights& place : found.weights)
        for (double& weight : place)
            weight *= candidates.unlisted;

    const std::size_t length = heard.size();
    for (std::size_t index = 0; index < candidates.probabilities.size(); ++index) {
        const auto word = std::span(candidates.letters).subspan(index * length, length);
        double weight = candidates.probabilities[index];
        for (std::size_t place = 0; place < length; ++place)
            weight *= heard[place][word[place]];
        for (std::size_t place = 0; place < length; ++place)
            found.weights[place][word[place]] += weight;
        if (weight > found.bestWeight) {
            found.bestWeight = weight;
            found.bestWord = word;
        }
    }
    return found;
}

double BeliefNetwork::speak(const NetworkEntry& entry) {
    const std::vector<LetterWeights> heard = heardBy(entry);
    Tally found = tally(entry, heard);
    const double damping = firstBeliefs_.empty() ? 0 : messageDamping;
    double change = 0;
    for (std::size_t place = 0; place < heard.size(); ++place) {
        // Divide out the cell's own incoming message.
        LetterWeights& fresh = found.weights[place];
        for (int letter = 0; letter < model_.alphabetSize(); ++letter)
            fresh[letter] /= heard[place][letter];
        normalise(fresh);

        LetterWeights& sent = messages_[entry.cells[place]][static_cast<int>(entry.directionAt(place))];
        for (int letter = 0; letter < model_.alphabetSize(); ++letter) {
            change = std::max(change, std::abs(fresh[letter] - sent[letter]));
            sent[letter] = std::max(leastMessage, std::lerp(fresh[letter], sent[letter], damping));
        }
    }
    return change;
}

} // namespace cwh
