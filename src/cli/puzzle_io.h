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
QByteArray saveAndWarn(const Puzzle& puzzle, const QString& path, const Format& format);
/// Throws, ending with the advice, unless a file in this format would hold all of the puzzle's guesses.
void requireGuessesKept(const Puzzle& puzzle, const QString& path, const Format& format,
                        std::string_view advice);
/// Checks the path given to -o up front, so that a long search is not wasted.
void requireSavable(const QString& path);
/// Throws if the file exists.
void requireNewFile(const QString& path);
/// saveAndWarn() in the format from formatToWrite(). Replaces an existing file only with `force`.
void exportPuzzle(const Puzzle& puzzle, const QString& path, bool force);
/// Prints the board with its guesses.
void printBoard(const Grid& grid);

} // namespace cwh::cli
