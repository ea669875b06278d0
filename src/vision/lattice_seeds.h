#pragma once

#include "vision/lattice_lines.h"

namespace cwh {

/// A cell as a parallelogram.
struct CellShape {
    cv::Point2f centre;
    /// From its left side to its right side.
    cv::Point2f right;
    /// From its top to its bottom.
    cv::Point2f down;

    /// The place that is so many cells from its centre.
    cv::Point2f at(float x, float y) const { return centre + right * x + down * y; }
    float area() const { return static_cast<float>(right.cross(down)); }
    /// It could be a square, seen at a slant.
    bool isSquarish() const;
};

/// The light patches that are closed in by ink and look like cells, the largest first.
std::vector<CellShape> findSeedCells(const LinePicture& picture);

} // namespace cwh
