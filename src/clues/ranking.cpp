#include "clues/ranking.h"

#include "words/matcher.h"

#include <cmath>

namespace cwh {

ClueRanker::ClueRanker(const WordList& list, const Meanings&, std::string_view) : list_(list) {}

bool ClueRanker::understandsClue() const {
    return evidence_ != nullptr;
}

std::vector<RankedWord> ClueRanker::rank(const Pattern& pattern, const WordFilter& filter, int limit) const {
    constexpr float weightOfScore = 0.13F;
    std::vector<RankedWord> ranked;
    float total = 0;
    for (const WordId word : match(list_, pattern, filter).best) {
        ranked.push_back({word, std::exp(weightOfScore * static_cast<float>(list_.score(word)))});
        total += ranked.back().probability;
    }
    ranked.resize(std::min<std::size_t>(ranked.size(), limit));
    for (RankedWord& entry : ranked)
        entry.probability /= total;
    return ranked;
}

std::string ClueRanker::reasonFor(WordId) const {
    return {};
}

} // namespace cwh
