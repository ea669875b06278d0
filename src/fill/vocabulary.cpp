#include "fill/vocabulary.h"

#include "fill/word_sets.h"

#include <algorithm>
#include <climits>
#include <numeric>

namespace cwh {
namespace {

std::vector<int> everyLengthIn(const WordList& list) {
    std::vector<int> lengths(list.maxLength());
    std::iota(lengths.begin(), lengths.end(), 1);
    return lengths;
}

} // namespace

Vocabulary::Vocabulary(const FillWords& words) : Vocabulary(words, everyLengthIn(words.list)) {}

Vocabulary::Vocabulary(const FillWords& words, const std::vector<int>& lengths) : list_(words.list) {
    WordFilter filter = words.filter;
    filter.rareLetters = false;
    for (const int length : lengths) {
        if (!shelves_.contains(length))
            shelves_[length] = {&list_.ofLength(length), list_.ofLength(length).allowed(filter)};
    }
    for (const std::string& word : words.banned)
        if (const auto id = list_.find(word); id && shelves_.contains(id->length))
            clearBit(shelves_[id->length].allowed, id->index);

    // The scale ignores the top 1% of each length, so that a few huge scores do not compress it.
    int highest = INT_MIN;
    int typicalBest = INT_MIN;
    int lowest = INT_MAX;
    for (auto& [length, shelf] : shelves_) {
        while (!shelf.allowed.empty() && !shelf.allowed.back().any())
            shelf.allowed.pop_back();
        shelf.count = countBits(shelf.allowed);
        if (shelf.count == 0)
            continue;
        highest = std::max(highest, shelf.index->scores.front());
        typicalBest = std::max(typicalBest, shelf.index->scores[shelf.count / 100]);
        lowest = std::min(lowest, shelf.index->scores[shelf.count - 1]);
    }
    bestScore_ = typicalBest > lowest ? typicalBest : highest;
    spread_ = std::max(1.0, bestScore_ - lowest);
}

float Vocabulary::shortfall(int score) const {
    return static_cast<float>(std::clamp((bestScore_ - score) / spread_, -0.9, 1.5));
}

int Vocabulary::cost(int length, int score) const {
    constexpr int usualLength = 5;
    constexpr float costOfWorst = 16;
    const float gap = shortfall(score);
    const float dullness =
        gap * static_cast<float>(std::clamp(length, usualLength, 3 * usualLength)) / usualLength;
    const float cubed = std::max(gap * gap * gap, 0.0F);
    return static_cast<int>(1000 * (dullness + costOfWorst * cubed * cubed));
}

} // namespace cwh
