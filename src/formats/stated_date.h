#pragma once

#include "board/puzzle.h"

#include <QString>

namespace cwh {

/// The date field of the file that a puzzle was read from: in ISO form if its format says which number is the
/// month, and otherwise as written. Empty if it has none.
QString statedDate(const Origin& origin);

} // namespace cwh
