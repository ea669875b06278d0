#pragma once

#include "print/layout.h"

namespace cwh {

/// A submission: the address block and the filled grid, and then double-spaced clues beside their answers.
/// `paper` is in the units of type.h. Throws if the address block is too long.
std::vector<Page> manuscriptPages(const Puzzle& puzzle, const PrintOptions& options, QSizeF paper);

} // namespace cwh
