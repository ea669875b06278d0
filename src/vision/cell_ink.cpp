#include "vision/cell_ink.h"

#include "vision/quantile.h"

#include <opencv2/imgproc.hpp>

#include <algorithm>

namespace cwh {
namespace {

const cv::Rect paperOfCell(3, 3, 26, 26);
const cv::Rect middleOfCell(8, 8, 16, 16);
constexpr float inkLimit = 1.5F;
/// A cell is light on dark in a grid that is dark on light, or the reverse, if it leans this many times that
/// way.
constexpr float inkReversal = 3;
/// Keeps the noise in a black cell from counting as contrast.
constexpr float dimmestPaper = 40;
/// Even the sparsest sudoku has a digit in more than this share of its cells.
constexpr double inkedShare = 0.12;

/// How a cell differs from its paper.
struct CellContrast {
    /// Positive where it is darker.
    cv::Mat pixels;
    float darkest = 0;
    float lightest = 0;

    float peak() const { return std::max(darkest, lightest); }
};

cv::Mat greyCells(const cv::Mat& picture, const Lattice& lattice) {
    cv::Mat grey;
    cv::cvtColor(straighten(picture, lattice, 2 * inkSide), grey, cv::COLOR_BGR2GRAY);
    cv::resize(grey, grey, {}, 0.5, 0.5, cv::INTER_AREA);
    grey.convertTo(grey, CV_32F);
    return grey;
}

CellContrast contrastOfCell(const cv::Mat& cell) {
    const float paper = quantileOf(cell(paperOfCell).clone().reshape(1, 1), 0.5);
    double least = 0;
    double most = 0;
    cv::minMaxLoc(cell(middleOfCell), &least, &most);
    const double light = std::max<double>(most, dimmestPaper);
    return {(paper - cell) / light, static_cast<float>((paper - least) / light),
            static_cast<float>((most - paper) / light)};
}

CellInk inkOfCell(const CellContrast& cell, float gridContrast, bool gridIsDark) {
    const bool isLight =
        gridIsDark ? cell.darkest <= inkReversal * cell.lightest : cell.lightest > inkReversal * cell.darkest;
    const float scale = std::max(cell.peak(), gridContrast);
    cv::Mat pixels = cell.pixels / (isLight ? -scale : scale);
    pixels = cv::min(cv::max(pixels, -inkLimit), inkLimit);
    return {pixels, cell.peak() / scale};
}

} // namespace

std::vector<CellInk> cellInks(const cv::Mat& picture, const Lattice& lattice, float leastContrast) {
    const cv::Mat grey = greyCells(picture, lattice);
    std::vector<CellContrast> cells;
    std::vector<float> peaks;
    float leaningToLight = 0;
    for (int top = 0; top < grey.rows; top += inkSide) {
        for (int left = 0; left < grey.cols; left += inkSide) {
            const CellContrast& cell =
                cells.emplace_back(contrastOfCell(grey({left, top, inkSide, inkSide})));
            peaks.push_back(cell.peak());
            leaningToLight += cell.lightest - cell.darkest;
        }
    }
    const float gridContrast = std::max(quantileOf(peaks, 1 - inkedShare), leastContrast);
    std::vector<CellInk> inks;
    inks.reserve(cells.size());
    for (const CellContrast& cell : cells)
        inks.push_back(inkOfCell(cell, gridContrast, leaningToLight > 0));
    return inks;
}

} // namespace cwh
