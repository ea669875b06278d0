#pragma once

#include "formats/puzzle_file.h"

namespace cwh::cli {

/// loadPuzzle(), with its warnings on standard error.
LoadedPuzzle openPuzzle(const QString& path);
/// The same, but "-" is standard input.
LoadedPuzzle openPuzzleInput(const QString& path);
/// By extension; a name without one is ipuz. Throws if no format has the extension.
const Format& formatToWrite(const QString& path);
/// savePuzzle(), with a warning of what the format cannot hold.
void saveAndWarn(const Puzzle& puzzle, const QString& path, const Format& format);
/// saveAndWarn() in the format from formatToWrite(). Replaces an existing file only with `force`.
void exportPuzzle(const Puzzle& puzzle, const QString& path, bool force);
/// Prints the board with its guesses.
void printBoard(const Grid& grid);

} // namespace cwh::cli
