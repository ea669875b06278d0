#pragma once

#include "print/layout.h"

namespace cwh {

/// A name line, the blank grid, the clues and perhaps a word bank; then the key, if there are answers, on a
/// page of its own. `paper` is in the units of type.h.
std::vector<Page> worksheetPages(const Puzzle& puzzle, const PrintOptions& options, QSizeF paper);

} // namespace cwh
