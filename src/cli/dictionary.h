#pragma once

#include "cli/language.h"
#include "solving/active_words.h"
#include "storage/word_sources.h"
#include "words/matcher.h"

namespace cwh::cli {

inline constexpr Option wordsOption{"words", "FILE",
                                    "Use this list, not the shipped one; repeat it to merge lists"};
inline constexpr Option personalOption{"personal", nullptr, "Apply your personal list, as the window does"};
inline constexpr Option minScoreOption{"min-score", "N", "Leave out entries that score less"};
inline constexpr Option offensiveOption{"offensive", nullptr, "Show the shipped entries that are hidden"};

/// Parses a pattern. If it is malformed, throws an Error that starts "bad pattern".
Pattern patternFrom(std::string_view text, const Language& language);

/// The words that a command works with.
struct Dictionary : ActiveWords {
    WordSources sources;

    /// Throws on a malformed pattern.
    Matches find(std::string_view pattern, int limit = allMatches) const;
    /// The grid forms, joined by spaces.
    std::string joined(const Matches& matches) const;
};

/// Applies whichever of the options above are given. Warns of skipped lines, text that is not UTF-8, and
/// words that differ only by accents.
Dictionary openDictionary(const Arguments& arguments, const Language& ofPuzzle = {});

} // namespace cwh::cli
