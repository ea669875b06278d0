#pragma once

#include "vision/lattice.h"
#include "vision/lattice_seeds.h"

#include <algorithm>
#include <optional>
#include <vector>

namespace cwh {

/// The seed moved onto its lines, if it has one on all four sides.
std::optional<CellShape> settleSeed(const LinePicture& picture, const CellShape& seed);

/// The cells that are reached from a seed by following lines, each with a line on all four sides.
/// Places are columns and rows, counted from the seed.
class GrownCells {
public:
    GrownCells(const LinePicture& picture, const CellShape& seed);

    int count() const { return static_cast<int>(cells_.size()); }
    cv::Rect bounds() const { return bounds_; }
    /// Growth was given up: these are tiles or graph paper.
    bool isEndless() const { return std::max(bounds_.width, bounds_.height) > mostCellsAcross; }
    /// The strength that a line must have in this grid.
    float faintest() const { return faintest_; }
    /// Between and beyond the cells that were reached, it goes on as the nearest of them do.
    Lattice latticeOver(cv::Rect places) const;

private:
    static constexpr int mostCellsAcross = 56;

    struct Cell {
        cv::Point place;
        CellShape shape;
    };

    CellShape expectedAt(cv::Point2f place) const;
    void add(cv::Point place, const CellShape& shape, const std::vector<float>& strengths);

    std::vector<Cell> cells_;
    cv::Rect bounds_;
    std::vector<float> strengths_;
    float faintest_ = faintestLine({});
};

} // namespace cwh
