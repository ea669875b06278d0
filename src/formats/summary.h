#pragma once

#include "board/puzzle.h"

#include <QJsonObject>

namespace cwh {

/// A puzzle's main facts in plain text, under the keys that `cwh info --json` prints.
QJsonObject puzzleSummary(const Puzzle& puzzle);

} // namespace cwh
