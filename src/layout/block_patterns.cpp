// Simulated annealing over symmetric pairs of blocks, with delayed acceptance: a move must pass the cheap
// hard constraints (laws) before the soft ones (tastes) are evaluated. A short fill then tests the result.
#include "layout/block_patterns.h"

#include "board/statistics.h"
#include "layout/block_rules.h"

#include <algorithm>
#include <cmath>

namespace cwh {
namespace {

class BlockAnnealer {
public:
    BlockAnnealer(const BlockRules& rules, Random& random)
        : rules_(rules), grid_(rules.start), laws_(side(), rules.laws), tastes_(side(), rules.tastes),
          random_(random) {
        for (const Position at : grid_.positions())
            if (!grid_.isOpen(at)) {
                laws_.set(at, true);
                tastes_.set(at, true);
            }
    }

    /// Absent if it is stopped, or ends with a hard constraint violated.
    std::optional<Grid> run(const std::stop_token& stop) {
        constexpr int stages = 40;
        constexpr int movesPerCell = 8;
        constexpr float hottest = 3;
        constexpr float cooling = 0.93F;
        float temperature = hottest;
        for (int stage = 0; stage < stages; ++stage, temperature *= cooling)
            for (int move = 0; move < movesPerCell * side() * side(); ++move) {
                if (stop.stop_requested())
                    return std::nullopt;
                tryMove(temperature);
            }
        return laws_.penalty() == 0 ? std::optional(grid_) : std::nullopt;
    }

private:
    int side() const { return grid_.width(); }

    /// Picks one cell, or two neighbours so that a block can slide, plus their symmetric partners.
    void chooseCells() {
        const Position at{random_.below(side()), random_.below(side())};
        const Position beside{at.row + random_.between(-1, 1), at.col + random_.between(-1, 1)};
        cells_.clear();
        chooseWithPartner(at);
        if (grid_.contains(beside) && grid_.isOpen(at) != grid_.isOpen(beside))
            chooseWithPartner(beside);
    }

    void chooseWithPartner(Position at) {
        cells_.push_back(at);
        if (const Position partner{side() - 1 - at.row, side() - 1 - at.col}; partner != at)
            cells_.push_back(partner);
    }

    /// Applies the move to a tally, or undoes it. Returns the increase in its penalty.
    float show(MotifTally& tally, bool moved) {
        const float before = tally.penalty();
        for (const Position at : cells_)
            tally.set(at, grid_.isOpen(at) == moved);
        return tally.penalty() - before;
    }

    void tryMove(float temperature) {
        constexpr float lawWeight = 5;
        chooseCells();
        if (rules_.keepsStart &&
            !std::ranges::all_of(cells_, [&](Position at) { return rules_.start.isOpen(at); }))
            return;
        const float allowance = -temperature * std::log(1 - random_.fraction());
        const float lawRise = lawWeight * show(laws_, true);
        if (lawRise <= allowance) {
            if (lawRise + show(tastes_, true) <= allowance) {
                for (const Position at : cells_)
                    grid_[at].kind = grid_.isOpen(at) ? CellKind::Block : CellKind::Open;
                return;
            }
            show(tastes_, false);
        }
        show(laws_, false);
    }

    const BlockRules& rules_;
    Grid grid_;
    MotifTally laws_;
    MotifTally tastes_;
    Random& random_;
    std::vector<Position> cells_;
};

/// The number of open cells outside the largest connected area.
int cellsCutOff(const Grid& grid) {
    int cells = 0;
    for (const GridWarning& warning : lintGrid(grid))
        if (warning.kind == GridWarning::Kind::Disconnected)
            cells += static_cast<int>(warning.cells.size());
    return cells;
}

/// Whether some region is joined to the rest only by one cell between two blocks, which isolates it.
bool hasBottleneck(Grid grid) {
    return std::ranges::any_of(grid.positions(), [&](Position at) {
        const auto pinched = [&](int lean) {
            return !grid.isOpen({at.row - 1, at.col - lean}) && !grid.isOpen({at.row + 1, at.col + lean});
        };
        if (!grid.isOpen(at) || !(pinched(1) || pinched(-1)))
            return false;
        grid[at].kind = CellKind::Block;
        const bool splits = cellsCutOff(grid) > 0;
        grid[at].kind = CellKind::Open;
        return splits;
    });
}

std::optional<Grid> draftPattern(int side, GridStyle style, Random& random, const std::stop_token& stop) {
    // Smaller grids can hardly avoid a bottleneck; in larger ones it is too rare to check for.
    constexpr std::pair roomySides{9, 25};
    const BlockRules rules = blockRules(side, style, random);
    std::optional<Grid> grid = BlockAnnealer(rules, random).run(stop);
    if (!grid || statisticsOf(*grid).entries > rules.mostEntries || cellsCutOff(*grid) > 0)
        return std::nullopt;
    const bool mustFlow =
        style == GridStyle::American && side >= roomySides.first && side <= roomySides.second;
    return mustFlow && hasBottleneck(*grid) ? std::nullopt : grid;
}

/// Drops the low-scoring part of the list, by a percentile of its five-letter words so that any score scale
/// works. A large grid, and each pattern that could not be filled, lowers the cutoff.
FillWords betterWords(FillWords words, int side, int failures) {
    constexpr int typicalLength = 5;
    constexpr int dailySide = 15;
    const double keptShare = (side <= dailySide ? 0.3 : 0.4) + 0.05 * failures;
    const LengthIndex& index = words.list.ofLength(typicalLength);
    if (const int kept = static_cast<int>(index.count * keptShare); kept < index.count) {
        const int floor = index.scores[kept];
        words.filter.minScore = std::max(floor, words.filter.minScore.value_or(floor));
    }
    return words;
}

} // namespace

std::optional<Grid> generatePattern(int side, GridStyle style, const FillWords& words, std::uint64_t seed,
                                    const std::stop_token& stop) {
    constexpr int mostDrafts = 400;
    constexpr int mostFills = 24;
    constexpr Seconds leastFillTime{0.05};
    constexpr Seconds fillTimePerCell{0.0004};
    if (side < shortestGoodEntry)
        return std::nullopt;
    Random random(seed);
    int fills = 0;
    for (int draft = 0; draft < mostDrafts && fills < mostFills && !stop.stop_requested(); ++draft) {
        std::optional<Grid> grid = draftPattern(side, style, random, stop);
        if (!grid)
            continue;
        const FillRequest request{.grid = *grid,
                                  .words = betterWords(words, side, fills++),
                                  .timeout = leastFillTime + fillTimePerCell * side * side,
                                  .improve = Seconds(0),
                                  .seed = seed};
        if (std::holds_alternative<Filled>(fill(request, stop)))
            return grid;
    }
    return std::nullopt;
}

} // namespace cwh
