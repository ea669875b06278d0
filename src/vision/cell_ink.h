#pragma once

#include "vision/lattice.h"

namespace cwh {

inline constexpr int inkSide = 32;

/// A cell with its paper, lighting and colour taken away. The network is trained on cells that
/// scripts/glyphs/cells.py treats in the same way.
struct CellInk {
    /// Floats, `inkSide` square: 0 is paper, and 1 is this cell's ink or, if that is stronger, the grid's.
    cv::Mat pixels;
    /// The strongest ink near the middle, from 0 to 1.
    float strength = 0;

    bool isBare() const { return strength < 0.2F; }
};

/// Row by row. The grid's ink is taken to have at least `leastContrast`, as a share of the paper's
/// brightness, so that stains stay faint in an empty grid.
std::vector<CellInk> cellInks(const cv::Mat& picture, const Lattice& lattice, float leastContrast);

} // namespace cwh
