#include "solving/active_words.h"

#include "words/matcher.h"

namespace cwh {

WordOracle ActiveWords::oracle() const {
    WordFilter unhidden = filter;
    unhidden.offensive = true;
    return [words = list, unhidden, spelling = language](std::string_view pattern) {
        return match(words, parsePattern(pattern, spelling), unhidden, 0).count > 0;
    };
}

FillWords ActiveWords::forFill() const {
    FillWords words{list, filter, banned, hasShipped};
    words.filter.searchOnly = false;
    if (minFillScore)
        words.filter.minScore = minFillScore;
    return words;
}

} // namespace cwh
