#pragma once

#include "scan/page_reading.h"

#include <opencv2/core.hpp>

#include <vector>

// Every picture in this folder is 8-bit BGR, unless a comment says otherwise.
namespace cwh {

/// The crossings of a grid's lines. They follow the paper where it curves.
struct Lattice {
    int width = 0;
    int height = 0;
    /// Row by row, (width + 1) by (height + 1).
    std::vector<cv::Point2f> nodes;
    /// From 0 to 1: how well the picture's lines bear it out.
    double fit = 0;
    /// Its lines run on over the picture's edge.
    bool cutOff = false;

    cv::Point2f node(int row, int col) const { return nodes[row * (width + 1) + col]; }
    GridFrame frame() const;
    /// The corners, clockwise from the top left.
    std::vector<cv::Point2f> outline() const;
};

/// The grids in a picture, crosswords and sudokus alike, the most prominent first.
std::vector<Lattice> findLattices(const cv::Mat& picture);
/// The lattice in a frame that the user drew roughly, drawn onto the lines near it. A size of 0 by 0 is found
/// from the lines.
Lattice fitLattice(const cv::Mat& picture, const GridFrame& frame);
/// The grid seen square on, with `cellSide` pixels to a cell and no margin.
cv::Mat straighten(const cv::Mat& picture, const Lattice& lattice, int cellSide);

} // namespace cwh
