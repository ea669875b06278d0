#pragma once

#include <string>

namespace cwh {

inline constexpr int maxWordLength = 100;
inline constexpr int maxListEntries = 10'000'000;
inline constexpr int defaultScore = 50;
/// The least score of an entry that an ordinary solver knows, in the shipped list and most others.
inline constexpr int cleanScore = 40;
/// In the personal list, the score that keeps a word out of every fill.
inline constexpr int bannedScore = 0;

struct WordFlags {
    bool offensive = false;
    /// Offered in searches, but too doubtful for a fill.
    bool searchOnly = false;
    bool operator==(const WordFlags&) const = default;
};

/// A line of a word list. Two entries with one grid form are the same word.
struct WordEntry {
    /// As people write it: "ice cream", "café".
    std::string display;
    int score = defaultScore;
    WordFlags flags{};
    bool operator==(const WordEntry&) const = default;
};

} // namespace cwh
