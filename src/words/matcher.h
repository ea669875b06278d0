#pragma once

#include "words/pattern.h"
#include "words/word_list.h"

#include <limits>
#include <vector>

namespace cwh {

inline constexpr int allMatches = std::numeric_limits<int>::max();

struct Matches {
    /// Of all matches, whatever the limit.
    int count = 0;
    /// By falling score, then alphabetically.
    std::vector<WordId> best;
};

/// Throws if the pattern's digits can be placed in too many ways to try.
Matches match(const WordList& list, const Pattern& pattern, const WordFilter& filter = {},
              int limit = allMatches);

struct NearMiss {
    WordId word;
    /// Where, from 0, the word has another letter than the pattern asks for.
    int position = 0;
    bool operator==(const NearMiss&) const = default;
};

/// Words that would match but for one of the pattern's letters, best first. Only letters at a known place
/// are doubted: those before the first `*` or after the last.
std::vector<NearMiss> nearMisses(const WordList& list, const Pattern& pattern, const WordFilter& filter = {},
                                 int limit = allMatches);

} // namespace cwh
