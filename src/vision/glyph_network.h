#pragma once

#include "vision/cell_ink.h"

#include <array>
#include <span>

namespace cwh {

/// What a cell may hold. Each array adds up to 1, and begins with the chance that the cell is blank.
struct GlyphOdds {
    /// If it is a sudoku's cell: blank, then 1 to 9.
    std::array<float, 10> digits{1};
    /// If it is a crossword's cell: blank, then A to Z.
    std::array<float, 27> letters{1};
    float handwritten = 0;
};

/// Asks a small convolutional network, which scripts/glyphs/train.py trains on made-up cells.
GlyphOdds recogniseGlyph(const CellInk& ink);
/// The place of the greatest chance, so 0 for a blank.
int likeliestSymbol(std::span<const float> chances);

} // namespace cwh
