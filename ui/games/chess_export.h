#pragma once

#include "games/chess_painter.h"

namespace cwh {

/// Writes SVG if the name ends in .svg, and else PNG. Throws Error.
void saveChessboard(const ChessScene& scene, const QString& path);

} // namespace cwh
