#pragma once

#include "board/puzzle.h"

#include <QStringList>

namespace cwh {

inline constexpr const char* sampleName = "sample";

/// The names of the puzzles that come with the program, the sample first. Settings store them.
QStringList includedNames();
/// Throws Error.
Puzzle includedPuzzle(const QString& name);

} // namespace cwh
