#include "vision/crossword_grid.h"

#include "vision/crossword_blocks.h"
#include "vision/crossword_marks.h"
#include "vision/crossword_voids.h"

#include <opencv2/imgproc.hpp>

#include <algorithm>

namespace cwh {

namespace {

constexpr double leastSureFit = 0.88;
/// A grid with less of the most prominent one's area is a solution or an ornament.
constexpr double leastRivalArea = 0.3;
constexpr double shadingAmongBars = 0.4;

bool hasBar(const SeenCell& cell) {
    return cell.barRight || cell.barBelow;
}

std::vector<SeenCell> cellsWith(const CellPictures& pictures, const cv::Mat1f& blocks,
                                const cv::Mat1f& voids) {
    std::vector<SeenCell> cells;
    for (const cv::Point place : placesOf(pictures.size()))
        cells.push_back({.closed = std::max(blocks(place), voids(place)),
                         .isVoid = voids(place) > std::max(blocks(place), 0.25F)});
    findCircles(pictures, cells);
    findBars(pictures, cells);
    return cells;
}

SeenGrid readCrosswordGrid(const cv::Mat& picture, const Lattice& lattice) {
    const CellPictures pictures(picture, lattice);
    const SeenBlocks blocks = findBlocks(pictures);
    const cv::Mat1f voids = findVoids(picture, lattice, pictures, blocks.closed);
    std::vector<SeenCell> cells = cellsWith(pictures, blocks.closed, voids);
    // Bars do the work of blocks, so the pale cells of a barred grid are more likely shaded.
    if (blocks.arePale && 8 * std::ranges::count_if(cells, hasBar) > std::ssize(cells))
        cells = cellsWith(pictures, cv::Mat(blocks.closed * shadingAmongBars), voids);
    return {lattice.frame(), cells, lattice.cutOff || lattice.fit < leastSureFit};
}

/// A sudoku or a table has neither blocks nor bars.
bool dividesIntoWords(const SeenGrid& grid) {
    return std::ranges::any_of(grid.cells,
                               [](const SeenCell& cell) { return cell.closed > 0.5 || hasBar(cell); });
}

} // namespace

std::optional<FoundCrossword> findCrossword(const cv::Mat& picture, const std::optional<GridFrame>& frame) {
    const std::vector<Lattice> lattices =
        frame ? std::vector{fitLattice(picture, *frame)} : findLattices(picture);
    std::optional<FoundCrossword> first;
    for (const Lattice& lattice : lattices) {
        if (first && (lattice.cutOff || cv::contourArea(lattice.outline()) <
                                            leastRivalArea * cv::contourArea(first->lattice.outline())))
            continue;
        FoundCrossword found{lattice, readCrosswordGrid(picture, lattice)};
        if (dividesIntoWords(found.grid))
            return found;
        if (!first)
            first = found;
    }
    return first;
}

} // namespace cwh
