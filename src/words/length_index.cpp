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
    for (int symbol = Alphabet::maxCommon; symbol < alphabetSize && !filter.rareLetters && count > 0;
         ++symbol)
        for (int position = 0; position < length; ++position)
            subtract(bits, withLetter(position, static_cast<Symbol>(symbol)));
    if (filter.withheld)
        for (const WordId word : *filter.withheld)
            if (word.length == length)
                clearBit(bits, word.index);
    return bits;
}

} // namespace cwh
