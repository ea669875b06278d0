#include "vision/crossword_grid.h"

namespace cwh {

std::optional<FoundCrossword> findCrossword(const cv::Mat& picture, const std::optional<GridFrame>& frame) {
    const std::vector<Lattice> lattices =
        frame ? std::vector{fitLattice(picture, *frame)} : findLattices(picture);
    if (lattices.empty())
        return std::nullopt;
    const Lattice& lattice = lattices.front();
    FoundCrossword found{lattice, {.frame = lattice.frame()}};
    const cv::Mat straight = straighten(picture, lattice, 16);
    const double mean = cv::mean(straight)[1];
    for (int row = 0; row < lattice.height; ++row)
        for (int col = 0; col < lattice.width; ++col)
            found.grid.cells.push_back(
                {.closed =
                     cv::mean(straight({col * 16 + 3, row * 16 + 3, 10, 10}))[1] < 0.85 * mean ? 1.0 : 0.0});
    return found;
}

} // namespace cwh
