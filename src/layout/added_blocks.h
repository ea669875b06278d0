#pragma once

#include "fill/fill.h"

// Fills a grid whose blocks are not all there yet.
namespace cwh {

/// Whether some part of the pattern, even without its letters, is too wide to expect a clean fill. Never
/// true of a barred grid.
bool isTooOpen(const Grid& grid);

/// As fill() on the whole grid, but adds the blocks that give a good fill. Every letter and block stays. In
/// an unfinished pattern, a typed word becomes a whole entry. The request's symmetry is kept if the words
/// allow.
FillResult fillAddingBlocks(const FillRequest& request, const std::stop_token& stop = {},
                            const FillProgress& progress = {});

/// Whether a fill added blocks to a grid, and left it without this symmetry.
bool gaveUpSymmetry(const Grid& grid, const Grid& filled, Symmetry symmetry);

} // namespace cwh
