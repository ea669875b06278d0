#pragma once

#include "board/grid.h"

// The faults that OCR often makes in clues.
namespace cwh {

/// As readClueHeading(), but one letter may be wrong.
std::optional<Direction> readMisreadHeading(std::string_view line);

/// Reads "l2." as 12, and so on. Empty unless every symbol is, or looks like, part of a number.
std::optional<int> readMisreadNumber(std::string_view word);

/// How many bytes of a word such as "12.Was" or "T%Make" are a clue's number; 0 if none are.
std::size_t gluedLabelSize(std::string_view word);

/// Mends the brackets and digits of an enumeration, blanks, stray spaces and the letter I.
std::string mendOcrLine(std::string_view line);
/// Mends what only the whole clue shows: its first letter, and the pairs of its quotation marks.
std::string mendOcrClue(std::string_view clue);
/// Whether a clue has something that clues seldom have and OCR often makes up.
bool looksMisread(std::string_view clue);

/// Gives a clue an enumeration that adds up to `length`, in place of the one that it ends in.
std::string withMendedLength(std::string_view clue, int length);

/// Drops what follows the last enumeration, such as an answer that a solver has noted there.
std::string_view upToEnumeration(std::string_view line);

/// What the enumeration at the end adds up to, or 0 if there is none.
int enumeratedLength(std::string_view clue);

} // namespace cwh
