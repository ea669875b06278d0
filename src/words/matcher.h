#pragma once

#include "words/pattern.h"
#include "words/word_list.h"

#include <limits>
#include <vector>

namespace cwh {

inline constexpr int allMatches = std::numeric_limits<int>::max();

struct Matches {
    /// The total number of matches, regardless of the limit.
    int count = 0;
    /// By descending score, then alphabetically.
    std::vector<WordId> best;
};

/// Throws if the pattern's digits can be placed in too many ways to try.
Matches match(const WordList& list, const Pattern& pattern, const WordFilter& filter = {},
              int limit = allMatches);

struct MatchesOfLength {
    const LengthIndex* index;
    WordBits words;
};

/// The same matches as bitsets, the shortest first. They are valid for as long as the list.
std::vector<MatchesOfLength> matchesByLength(const WordList& list, const Pattern& pattern,
                                             const WordFilter& filter);
bool isAmong(std::span<const MatchesOfLength> matches, WordId word);

struct NearMiss {
    WordId word;
    /// The zero-based position at which the word differs from the pattern.
    int position = 0;
    bool operator==(const NearMiss&) const = default;
};

/// Words that match except for one of the pattern's letters, best first. Only letters at fixed positions may
/// differ: those before the first `*` or after the last.
std::vector<NearMiss> nearMisses(const WordList& list, const Pattern& pattern, const WordFilter& filter = {},
                                 int limit = allMatches);

} // namespace cwh
