#pragma once

#include "board/check.h"
#include "model/attempt.h"

#include <QDateTime>

// Reading and writing the progress store. Any thread may call these; they throw Error.
namespace cwh {

/// Progress is filed under a puzzle's shape and clues, so blank grids of one shape would share theirs.
bool canKeepProgress(const Puzzle& puzzle);

std::optional<Attempt> keptAttempt(const Puzzle& puzzle);
/// Whether the guesses in a file, last written at `written`, are later work than what is kept for its puzzle.
bool isFileAhead(const Puzzle& inFile, const QDateTime& written, const Attempt& kept);

/// Keeps the puzzle's progress, joined with whatever another window has kept since `base`, and returns the
/// result. With no base, it replaces what is kept.
Attempt exchangeProgress(const Puzzle& puzzle, const std::optional<Attempt>& base, const WordOracle& oracle);

} // namespace cwh
