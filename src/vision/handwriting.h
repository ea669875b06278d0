#pragma once

#include "vision/cell_ink.h"

namespace cwh {

/// A digit or letter in one of a grid's cells.
struct CellGlyph {
    int cell = 0;
    /// The same for every copy of a digit or letter.
    int symbol = 0;
    CellInk ink;
    /// The chance that it is.
    float handwritten = 0;
};

/// Revises each glyph's chance of being handwritten by comparing it with the others: print is all of one
/// height and repeats itself exactly, and a grid with little sign of handwriting probably has none.
void weighHandwriting(std::vector<CellGlyph>& glyphs);

float handwrittenShare(const std::vector<CellGlyph>& glyphs);

} // namespace cwh
