#pragma once

#include "board/puzzle.h"

#include <QStringList>

namespace cwh {

/// Whether the name ends in .html or .htm, in any case.
bool namesWebPage(const QString& path);
/// One file, which loads nothing, in which the puzzle can be solved. It leaves out the solver's own progress.
QByteArray webPage(const Puzzle& puzzle);

} // namespace cwh
