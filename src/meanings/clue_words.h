#pragma once

#include "meanings/meanings.h"

#include <span>
#include <string>
#include <vector>

namespace cwh {

struct ClueWord {
    /// As written, without surrounding punctuation or a possessive ending.
    std::string text;
    /// The grid form of `text`; empty for a blank.
    std::string letters;
    TermId term = noTerm;
    /// The term including any possessive ending, as the n-gram tables have it.
    TermId spoken = noTerm;
    bool isPossessive = false;
    bool hasFullStop = false;
    /// Preceded by a comma, a colon, a bracket or a quotation mark.
    bool startsPart = false;
    bool inBrackets = false;

    bool isBlank() const { return letters.empty(); }
    /// Whether it is a stop word, such as "the" or "e.g.".
    bool isEmpty() const;
    bool isCapitalised() const { return !text.empty() && text[0] >= 'A' && text[0] <= 'Z'; }
    /// `words` is a space-separated list of grid forms.
    bool isOneOf(std::string_view words) const;
};

/// A run of underscores is one blank.
std::vector<ClueWord> splitClue(std::string_view clue, const Meanings& meanings);

/// Each word's share of the text's meaning. The shares sum to 1, unless no word is known.
std::vector<float> sharesOfMeaning(std::span<const ClueWord> words, const Meanings& meanings);

} // namespace cwh
