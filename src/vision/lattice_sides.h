#pragma once

#include "vision/lattice.h"
#include "vision/lattice_lines.h"

#include <vector>

namespace cwh {

/// The lines that the picture has along the sides of a lattice's cells.
class LatticeSides {
public:
    /// `reach` is how far from each side to look, in cells.
    LatticeSides(const LinePicture& picture, const Lattice& lattice, float reach);

    /// These take the row and the column after the last, too.
    const SeenLine& above(int row, int col) const { return lines_[2 * (row * (width_ + 1) + col)]; }
    const SeenLine& leftOf(int row, int col) const { return lines_[2 * (row * (width_ + 1) + col) + 1]; }

    /// The cell has a line on all four sides.
    bool isWhole(int row, int col, float faintest) const;
    /// The share of the lines that close a cell in, or are on the outline.
    double fit(float faintest) const;
    /// The lattice follows the dark fringes of light lines.
    bool linesAreLight() const;
    /// That of the typical line.
    float evenness(float faintest) const;

private:
    int width_;
    int height_;
    std::vector<SeenLine> lines_;
};

/// Moves each node onto the lines that meet there.
void snapToLines(const LinePicture& picture, Lattice& lattice, float reach, float faintest);

} // namespace cwh
