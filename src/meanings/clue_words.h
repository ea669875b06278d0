#pragma once

#include "meanings/meanings.h"

#include <span>
#include <string>
#include <vector>

namespace cwh {

struct ClueWord {
    /// As it is written, less the punctuation around it and a possessive ending.
    std::string text;
    /// The grid form of that; empty for a blank.
    std::string letters;
    TermId term = noTerm;
    /// The term with its possessive ending, as word runs have it.
    TermId spoken = noTerm;
    bool isPossessive = false;
    bool hasFullStop = false;
    /// A comma, a colon, a bracket or a quotation mark stands before it.
    bool startsPart = false;
    bool inBrackets = false;

    bool isBlank() const { return letters.empty(); }
    /// Such as "the" and "e.g.", which say nothing of the answer.
    bool isEmpty() const;
    bool isCapitalised() const { return !text.empty() && text[0] >= 'A' && text[0] <= 'Z'; }
    /// Takes grid forms with a space between each two.
    bool isOneOf(std::string_view words) const;
};

/// A run of underscores is one blank.
std::vector<ClueWord> splitClue(std::string_view clue, const Meanings& meanings);

/// Each word's part of all that the words say. The parts add up to 1, unless no word is known.
std::vector<float> sharesOfMeaning(std::span<const ClueWord> words, const Meanings& meanings);

} // namespace cwh
