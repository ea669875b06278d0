#pragma once

#include "vision/lattice_growth.h"
#include "vision/lattice_sides.h"

#include <array>
#include <vector>

namespace cwh {

enum class Flank { Top, Bottom, Left, Right };
inline constexpr std::array allFlanks{Flank::Top, Flank::Bottom, Flank::Left, Flank::Right};

cv::Rect movedOut(cv::Rect places, Flank flank, int by);

/// What is seen of a grid's outermost row or column. Shares leave out the sides that blocks hide.
struct SeenFlank {
    /// The share of the sides between its cells that have a line.
    double rungs = 0;
    /// The same for their outer sides.
    double outline = 0;
    /// The share of its cells that are inked right up to their sides, as in text.
    double clutter = 0;
    /// The cells with a line on each side, and those of them whose lines are even and margins clear.
    int wholeCells = 0;
    int cleanCells = 0;
    /// How far its outline is from the picture's edge, in cells.
    double room = 0;
};

/// The lines in the grown cells, and in one more row or column on each flank.
class GridFlanks {
public:
    GridFlanks(const LinePicture& picture, const GrownCells& cells);

    SeenFlank look(cv::Rect places, Flank flank) const;

private:
    std::array<SeenLine, 4> sidesOf(cv::Point cell) const;
    bool isRuled(const SeenLine& line, float leastEvenness) const;
    double ruledShare(const std::vector<SeenLine>& lines, float hiddenShare) const;
    float roughnessOf(cv::Point cell) const;
    double roomBeyond(cv::Point cell, Flank flank) const;

    const LinePicture& picture_;
    float faintest_;
    cv::Rect places_;
    Lattice lattice_;
    LatticeSides sides_;
    float clutteredRoughness_ = 0;
};

} // namespace cwh
