#pragma once

#include "board/check.h"
#include "fill/repair.h"
#include "solving/hints.h"
#include "solving/lint.h"

// Formats the engines' results for `cwh`. Scripts depend on this text, so it is never translated.
namespace cwh::cli {

/// "2 Across: the J at row 1, column 1 is wrong".
std::string faultText(const Fault& fault);
/// "2 Across: the clue is missing".
std::string flawText(const Flaw& flaw);
/// "missing-clue".
const char* flawId(Flaw::Kind kind);
/// "1 Across has 30 letters, but the longest word has 21".
std::string failureText(const Impossible& failure);
/// "Clear the Z at row 0, column 1". `grid` is the one that has no fill.
std::string repairText(const Grid& grid, const Repair& repair);
/// A sentence or two. An estimate includes its confidence.
std::string hintText(const Hint& hint);

} // namespace cwh::cli
