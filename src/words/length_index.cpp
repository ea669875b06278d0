#include "words/length_index.h"

#include <algorithm>

namespace cwh {

WordBits LengthIndex::allowed(const WordFilter& filter) const {
    const auto end =
        filter.minScore
            ? std::ranges::partition_point(scores, [&](int score) { return score >= *filter.minScore; })
            : scores.end();
    WordBits bits = firstBits(static_cast<int>(end - scores.begin()), blocks);
    if (!filter.offensive)
        subtract(bits, offensive);
    if (!filter.searchOnly)
        subtract(bits, searchOnly);
    return bits;
}

} // namespace cwh
