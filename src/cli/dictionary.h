#pragma once

#include "board/check.h"
#include "cli/arguments.h"
#include "words/matcher.h"

namespace cwh::cli {

inline constexpr Option wordsOption{"words", "FILE",
                                    "Use this list, not the shipped one; repeat it to merge lists"};
inline constexpr Option minScoreOption{"min-score", "N", "Leave out entries that score less"};
inline constexpr Option offensiveOption{"offensive", nullptr, "Show the shipped entries that are hidden"};

/// Throws on a malformed pattern, and says that the pattern is at fault.
Pattern patternFrom(std::string_view text);

/// The words that a command works with.
struct Dictionary {
    WordList list;
    WordFilter filter;

    /// Throws on a malformed pattern.
    Matches find(std::string_view pattern, int limit = allMatches) const;
    /// The grid forms, joined by spaces.
    std::string joined(const Matches& matches) const;
    /// For checking a board, where a hidden entry is still a word.
    WordOracle oracle() const;
};

/// By whichever of the three options above are given. Warns of the lines that a list had to skip.
Dictionary openDictionary(const Arguments& arguments);

} // namespace cwh::cli
