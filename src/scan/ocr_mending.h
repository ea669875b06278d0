#pragma once

#include "board/grid.h"

// The faults that OCR often makes in clues.
namespace cwh {

/// As readClueHeading(), but one letter may be wrong.
std::optional<Direction> readMisreadHeading(std::string_view line);

/// Reads "l2." as 12, and so on. Empty unless every symbol is, or looks like, part of a number.
std::optional<int> readMisreadNumber(std::string_view word);

/// Mends the brackets and digits of an enumeration at the end of the line, blanks, quotation marks and the
/// letter I.
std::string mendOcrLine(std::string_view line);

/// Gives a clue an enumeration that adds up to `length`, in place of the one that it ends in.
std::string withMendedLength(std::string_view clue, int length);

/// Drops what follows the last enumeration, such as an answer that a solver has noted there.
std::string_view upToEnumeration(std::string_view line);

/// What the enumeration at the end adds up to, or 0 if there is none.
int enumeratedLength(std::string_view clue);

} // namespace cwh
