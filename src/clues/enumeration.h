#pragma once

#include "board/puzzle.h"
#include "words/matcher.h"

// An enumeration gives the lengths of an answer's words: "Frozen dessert (3,5)".
namespace cwh {

struct EnumeratedClue {
    /// Without the enumeration.
    std::string_view text;
    /// Empty if the clue does not end in an enumeration.
    std::vector<int> wordLengths;
};

EnumeratedClue splitEnumeration(std::string_view clue);

/// The pattern, restricted to the length in the clue's enumeration, unless no match has that length.
Pattern withLengthFrom(std::string_view clue, const Pattern& pattern, const WordList& list,
                       const WordFilter& filter);

/// The clue in plain text, ending in the enumeration if the puzzle has one for it.
std::string withEnumeration(const Clue& clue);

} // namespace cwh
