#pragma once

#include "vision/crossword_cells.h"

namespace cwh {

struct SeenBlocks {
    /// For each cell, from 0, surely open, to 1, surely a block.
    cv::Mat1f closed;
    /// They are so pale that they could be shading.
    bool arePale = false;
};

/// A shadow falls on both sides of a line alike, while a block ends at the line. So cells are compared with
/// their neighbours across the lines, never with a fixed grey.
SeenBlocks findBlocks(const CellPictures& cells);

} // namespace cwh
