#pragma once

#include "vision/lattice.h"

namespace cwh {

/// A crossword seen square on and in grey. Places are columns and rows.
class CellPictures {
public:
    /// The pixels to a cell.
    static constexpr int side = 48;

    CellPictures(const cv::Mat& picture, const Lattice& lattice);

    cv::Size size() const { return {grey_.cols / side, grey_.rows / side}; }
    bool contains(cv::Point place) const { return cv::Rect({}, size()).contains(place); }
    /// The numbers and letters are lighter than their cells.
    bool isDarkTheme() const { return darkTheme_; }
    bool hasLightLines() const { return lightLines_; }

    cv::Mat1b cell(cv::Point place) const { return grey_(cv::Rect(place * side, cv::Size(side, side))); }
    /// The same with dark lines on a light ground, and nothing lighter, whatever the theme.
    cv::Mat1b withDarkLines(cv::Point place) const;

private:
    cv::Mat1b grey_;
    bool darkTheme_ = false;
    bool lightLines_ = false;
};

/// The places of a grid, row by row.
std::vector<cv::Point> placesOf(cv::Size size);

/// How many squares of four open cells there are to an open cell: few in a British grid or a criss-cross.
double squareShare(const cv::Mat1b& open);

} // namespace cwh
