#include "words/best_words.h"

#include <algorithm>

namespace cwh {
namespace {

/// With at least 1/scatterShare of the list, placing each word directly at its rank is faster than sorting.
constexpr std::size_t scatterShare = 64;

} // namespace

BestWords::BestWords(int limit, int listSize)
    : limit_(std::max(limit, 0)), listSize_(listSize), cutoff_(limit > 0 ? listSize : 0) {
    kept_.reserve(std::min(2 * limit_, listSize_ / scatterShare));
}

void BestWords::add(const LengthIndex& index, WordBitsView words) {
    const std::size_t full = kept_.size() + limit_;
    forEachBit(words, [&](int word) {
        if (index.ranks[word] >= cutoff_)
            return false;
        kept_.push_back({index.ranks[word], wordId(index.length, word)});
        return kept_.size() < full;
    });
    if (kept_.size() > limit_) {
        std::ranges::nth_element(kept_, kept_.begin() + limit_, {}, &Ranked::rank);
        cutoff_ = kept_[limit_].rank;
        kept_.resize(limit_);
    }
}

std::vector<WordId> BestWords::inOrder() && {
    if (kept_.size() * scatterShare < listSize_) {
        std::ranges::sort(kept_, {}, &Ranked::rank);
        std::vector<WordId> words(kept_.size());
        std::ranges::transform(kept_, words.begin(), &Ranked::word);
        return words;
    }
    std::vector<WordId> byRank(listSize_);
    for (const auto [rank, word] : kept_)
        byRank[rank] = word;
    std::erase_if(byRank, [](WordId word) { return word.length == 0; });
    return byRank;
}

} // namespace cwh
