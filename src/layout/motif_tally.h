#pragma once

#include "board/grid.h"

namespace cwh {

/// How often a small pattern (the picture) should appear in a grid, upright or transposed.
struct MotifRule {
    /// Rows, with `/` between them: `.` is an open cell, `X` a block, `#` a block or the outside, `?`
    /// anything.
    std::string picture;
    /// Charged for each appearance above `most` or below `least`.
    float penalty = 1;
    int least = 0;
    int most = 0;
    bool uprightOnly = false;
};

/// Incrementally maintains the total penalty of some rules as blocks are added to and removed from a
/// grid. For each possible placement of a picture, it counts the cells that differ from the picture.
class MotifTally {
public:
    MotifTally(const Grid& grid, std::vector<MotifRule> rules);

    /// The cell must have been in the other state.
    void set(Position at, bool block);
    float penalty() const;

private:
    /// A rule's picture in one orientation.
    struct Motif {
        int rule = 0;
        /// Index offsets from the picture's corner to its cells.
        std::vector<int> openOffsets;
        std::vector<int> blockOffsets;
        /// The number of differing cells, indexed by the position of the picture's corner.
        std::vector<std::int16_t> differences;
    };
    using Marks = std::vector<std::pair<Position, char>>;

    void addMotif(int rule, const Marks& marks);
    bool fitsEmptyGrid(Position at, char mark) const;
    int indexOf(Position at) const { return (at.row + margin_) * stride_ + at.col + margin_; }

    int width_;
    int height_;
    std::vector<MotifRule> rules_;
    /// How far outside the grid a picture's corner can lie.
    int margin_ = 0;
    int stride_ = 0;
    std::vector<Motif> motifs_;
    std::vector<int> appearances_;
};

} // namespace cwh
