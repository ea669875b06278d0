#pragma once

#include "board/puzzle.h"
#include "print/print_options.h"

#include <QRect>

namespace cwh {

/// Which cells of a grid go on paper. A newspaper draws all but the voids. The other layouts draw a
/// criss-cross as its words alone, whether its unused cells are voids or blocks.
class GridOutline {
public:
    GridOutline(const Puzzle& puzzle, PageLayout layout);

    /// False outside the grid too.
    bool isDrawn(Position at) const {
        return box_.contains(at.col, at.row) && drawn_[at.row * width_ + at.col];
    }
    /// If so, the unused cells that are drawn are those that words enclose. Left white, they would look like
    /// cells to fill.
    bool isCrissCross() const { return isCrissCross_; }
    /// The columns and rows that take up room.
    const QRect& box() const { return box_; }

private:
    void cutAwayOutside(const Grid& grid);

    int width_;
    bool isCrissCross_;
    QRect box_;
    std::vector<bool> drawn_;
};

} // namespace cwh
