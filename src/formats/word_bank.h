#pragma once

#include "board/puzzle.h"

#include <QStringList>

#include <span>

namespace cwh {

/// The answers along a path, with the spaces and hyphens of the clue's enumeration: "TOM SAWYER". A cell with
/// no answer is `_`.
QString answerAsWords(const Grid& grid, std::span<const Step> steps, const Clue& clue);
/// Every complete answer, written so, in the alphabetical order of the puzzle's language.
QStringList wordBank(const Puzzle& puzzle);

/// Whether any cell has an answer.
bool hasAnyAnswer(const Grid& grid);
/// A puzzle with no clue can be solved only from its word bank.
bool hasAnyClue(const Puzzle& puzzle);

} // namespace cwh
