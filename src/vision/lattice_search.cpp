#include "vision/lattice.h"
#include "vision/lattice_extent.h"
#include "vision/lattice_sides.h"

#include <opencv2/imgproc.hpp>

#include <algorithm>
#include <functional>
#include <optional>

namespace cwh {

namespace {

constexpr int fewestCellsAcross = 3;
constexpr int fewestGrownCells = 7;
constexpr double leastFoundFit = 0.7;
constexpr double fitOfDoubtfulExtent = 0.85;
constexpr float leastGridEvenness = 0.75F;
/// Bounds the time that a picture of tiles or cloth can take.
constexpr int mostPlacesSearched = 8000;
constexpr int triesPerGrid = 3;

struct LatticeCandidate {
    Lattice lattice;
    int wholeCells = 0;

    double area() const { return cv::contourArea(lattice.outline()); }
    double cellArea() const { return area() / (lattice.width * lattice.height); }
    bool contains(cv::Point2f place) const {
        return cv::pointPolygonTest(lattice.outline(), place, false) > 0;
    }
    cv::Point2f centre() const { return lattice.node(lattice.height / 2, lattice.width / 2); }
    /// A much smaller cell is not its own: a sudoku's cells lie in the lattice of its boxes.
    bool hasCell(const CellShape& cell) const {
        return cell.area() > 0.56 * cellArea() && contains(cell.centre);
    }
    double prominence() const { return area() * lattice.fit * (lattice.cutOff ? 0.3 : 1); }
};

bool leavesPicture(const LinePicture& picture, const Lattice& lattice) {
    const double slack = 0.2 * cv::norm(lattice.node(0, 1) - lattice.node(0, 0));
    return std::ranges::any_of(lattice.outline(),
                               [&](cv::Point2f corner) { return picture.distanceToEdge(corner) < -slack; });
}

std::optional<LatticeCandidate> candidateFrom(const LinePicture& picture, const GrownCells& cells) {
    const auto isTooSmall = [](cv::Rect places) {
        return std::min(places.width, places.height) < fewestCellsAcross;
    };
    if (isTooSmall(cells.bounds()) || cells.isEndless())
        return std::nullopt;
    const GridExtent extent = findExtent(picture, cells);
    if (isTooSmall(extent.places))
        return std::nullopt;
    Lattice lattice = cells.latticeOver(extent.places);
    snapToLines(picture, lattice, 0.16F, cells.faintest());
    const LatticeSides sides(picture, lattice, 0.1F);
    lattice.fit = sides.fit(cells.faintest());
    lattice.cutOff = extent.cutOff || leavesPicture(picture, lattice);
    if (lattice.fit < leastFoundFit || sides.linesAreLight() ||
        sides.evenness(cells.faintest()) < leastGridEvenness)
        return std::nullopt;
    if (extent.inDoubt)
        lattice.fit = std::min(lattice.fit, fitOfDoubtfulExtent);
    return LatticeCandidate{lattice, std::min(cells.count(), extent.places.area())};
}

void addCandidates(const LinePicture& picture, std::vector<LatticeCandidate>& candidates) {
    std::vector<LatticeCandidate> failures;
    int work = 0;
    for (const CellShape& patch : findSeedCells(picture)) {
        const std::optional<CellShape> seed = settleSeed(picture, patch);
        const auto hasSeed = [&](const LatticeCandidate& known) { return known.hasCell(*seed); };
        if (!seed || std::ranges::any_of(candidates, hasSeed) ||
            std::ranges::count_if(failures, hasSeed) >= triesPerGrid)
            continue;
        const GrownCells cells(picture, *seed);
        if (cells.count() < fewestGrownCells)
            continue;
        const std::optional<LatticeCandidate> candidate = candidateFrom(picture, cells);
        if (candidate)
            candidates.push_back(*candidate);
        if (!candidate || !candidate->hasCell(*seed))
            failures.push_back({cells.latticeOver(cells.bounds())});
        work += cells.bounds().area();
        if (work > mostPlacesSearched)
            return;
    }
}

bool mayHaveDarkTheme(const LinePicture& picture) {
    const cv::Mat1b& small = picture.levels().back();
    return cv::countNonZero(small < 100) > 0.15 * small.total();
}

} // namespace

std::vector<Lattice> findLattices(const cv::Mat& picture) {
    const LinePicture lines(picture);
    std::vector<LatticeCandidate> candidates;
    addCandidates(lines, candidates);
    if (mayHaveDarkTheme(lines)) {
        addCandidates(lines.inverted(), candidates);
        addCandidates(lines.withoutLightInk(), candidates);
    }

    std::ranges::stable_sort(candidates, std::greater(), &LatticeCandidate::wholeCells);
    std::vector<LatticeCandidate> apart;
    for (const LatticeCandidate& candidate : candidates)
        if (std::ranges::none_of(apart, [&](const LatticeCandidate& kept) {
                return kept.contains(candidate.centre()) || candidate.contains(kept.centre());
            }))
            apart.push_back(candidate);

    std::ranges::stable_sort(apart, std::greater(), &LatticeCandidate::prominence);
    std::vector<Lattice> lattices(apart.size());
    std::ranges::transform(apart, lattices.begin(), &LatticeCandidate::lattice);
    return lattices;
}

} // namespace cwh
