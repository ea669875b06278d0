#pragma once

#include "board/puzzle.h"

// An enumeration gives the lengths of an answer's words: "Frozen dessert (3,5)". A file has it in a field of
// its own, at the end of the clue's text, or in both.
namespace cwh {

struct EnumeratedClue {
    /// Without the enumeration.
    std::string_view text;
    /// Empty if the clue does not end in an enumeration.
    std::vector<int> wordLengths;
    /// For each word, whether a hyphen follows it.
    std::vector<bool> hyphens;
};

EnumeratedClue splitEnumeration(std::string_view clue);

/// Counts the cells that each word takes: "3,6" for "Tom Sawyer", "6-5" for "second-guess", "6" for
/// "o'clock". Empty if there is no letter.
std::string enumerationOf(std::string_view spelling, const Language& language);

/// The field or, failing that, what ends the text, without brackets. Empty if there is neither.
std::string givenEnumeration(const Clue& clue);
/// Also true of a clue that ends in "(9, two words)".
bool hasEnumeration(const Clue& clue);
/// Sets the field, and removes any enumeration from the text.
void writeEnumeration(Puzzle& puzzle, SlotKey key, std::string lengths);

/// What to show after the clue's text, so that the lengths show once: "(3,5)", or nothing. `length`, if above
/// 0, stands in where the puzzle gives none.
std::string enumerationAfter(const Clue& clue, int length = 0);
/// The clue's text, followed by enumerationAfter(). Empty if there is neither text nor `length`.
std::string markupWithEnumeration(const Clue& clue, int length = 0);
/// The same in plain text.
std::string withEnumeration(const Clue& clue, int length = 0);

/// Rewrites an enumeration that only restated the lengths of the answer's parts, when those change.
void followLength(Clue& clue, const Answer& before, const Answer& after);

/// The end of a word inside an entry.
struct WordBreak {
    /// The word's last cell.
    Step after;
    bool isHyphen = false;
    bool operator==(const WordBreak&) const = default;
};

/// From the enumerations that add up to their answer's length.
std::vector<WordBreak> wordBreaks(const Puzzle& puzzle, const SlotMap& map);

} // namespace cwh
