#pragma once

#include "board/puzzle.h"

#include <QJsonObject>

namespace cwh {

/// The puzzle as the page's script reads it. Cells are numbered row by row; a field that would be false or
/// empty may be absent.
QJsonObject pageData(const Puzzle& puzzle);

} // namespace cwh
