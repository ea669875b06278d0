#pragma once

#include "print/layout.h"

namespace cwh {

/// The grid with its clues around it, on one page if they fit. `paper` is in the units of type.h.
std::vector<Page> newspaperPages(const Puzzle& puzzle, const PrintOptions& options, QSizeF paper);
/// The same on one page that is as long as it needs to be, and widens for a large grid.
Page newspaperPicture(const Puzzle& puzzle, QSizeF paper);

} // namespace cwh
