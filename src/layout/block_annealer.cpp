// Simulated annealing over symmetric sets of blocks, with delayed acceptance: a move must pass the cheap
// hard constraints (laws) before the soft ones (tastes and the strain on a fill) are evaluated.
#include "layout/block_annealer.h"

#include "layout/fill_strain.h"
#include "layout/grid_flow.h"

#include <algorithm>
#include <cmath>
#include <set>

namespace cwh {
namespace {

std::set<Position> fixedCells(const BlockRules& rules) {
    const Grid& grid = rules.start;
    std::set<Position> fixed;
    for (const Position at : grid.positions())
        if (grid.isOpen(at) ? grid[at] != Cell{} : rules.keepsBlocks)
            fixed.insert(at);
    const SlotMap map(grid);
    for (const Slot& slot : map.all())
        if (isFull(grid, slot, Layer::Answers))
            fixed.insert({slot.cell(-1), slot.cell(slot.length)});
    return fixed;
}

class BlockAnnealer {
public:
    BlockAnnealer(const BlockRules& rules, WordOdds& odds, Random& random)
        : rules_(rules), grid_(rules.start), laws_(grid_, rules.laws), tastes_(grid_, rules.tastes),
          strain_(rules.start, odds), random_(random) {
        const std::set<Position> fixed = fixedCells(rules);
        for (const Position at : grid_.positions()) {
            std::vector<Position>& partners = orbits_.emplace_back(orbit(grid_, at, rules.symmetry));
            if (std::ranges::any_of(partners, [&](Position partner) { return fixed.contains(partner); }))
                partners.clear();
            else
                movable_.push_back(at);
        }
    }

    std::optional<Draft> run(const Deadline& deadline) {
        constexpr int stages = 40;
        constexpr int movesPerCell = 8;
        constexpr float hottest = 3;
        constexpr float cooling = 0.93F;
        constexpr float firstLawWeight = 5;
        constexpr float hardening = 1.02F;
        temperature_ = hottest;
        lawWeight_ = firstLawWeight;
        for (int stage = 0; stage < stages; ++stage, temperature_ *= cooling, lawWeight_ *= hardening)
            for (int round = 0; round < movesPerCell; ++round) {
                if (deadline.passed())
                    return std::nullopt;
                for (std::size_t move = 0; move < movable_.size(); ++move)
                    tryMove();
            }
        if (laws_.penalty() > rules_.pardon || strain_.hasDeadEntry())
            return std::nullopt;
        return Draft{grid_, tastes_.penalty() + strain_.total()};
    }

private:
    /// Picks one cell, or two neighbours so that a block can slide, plus their symmetric partners.
    void chooseCells() {
        const Position at = random_.pick(movable_);
        const Position beside{at.row + random_.between(-1, 1), at.col + random_.between(-1, 1)};
        cells_ = orbits_[grid_.indexOf(at)];
        if (grid_.contains(beside) && grid_.isOpen(at) != grid_.isOpen(beside))
            std::ranges::copy(orbits_[grid_.indexOf(beside)], std::back_inserter(cells_));
    }

    /// Applies the move to a tally, or undoes it. Returns the increase in its penalty.
    float show(MotifTally& tally, bool moved) {
        const float before = tally.penalty();
        for (const Position at : cells_)
            tally.set(at, grid_.isOpen(at) == moved);
        return tally.penalty() - before;
    }

    void tryMove() {
        chooseCells();
        const float allowance = -temperature_ * std::log(1 - random_.fraction());
        const float lawRise = lawWeight_ * show(laws_, true);
        if (lawRise <= allowance) {
            const float strainBefore = strain_.total();
            strain_.toggle(cells_);
            if (lawRise + show(tastes_, true) + strain_.total() - strainBefore <= allowance) {
                for (const Position at : cells_)
                    grid_[at].kind = grid_.isOpen(at) ? CellKind::Block : CellKind::Open;
                return;
            }
            strain_.undo(cells_);
            show(tastes_, false);
        }
        show(laws_, false);
    }

    const BlockRules& rules_;
    Grid grid_;
    MotifTally laws_;
    MotifTally tastes_;
    FillStrain strain_;
    Random& random_;
    /// For each cell, itself and its partners; empty if they cannot change.
    std::vector<std::vector<Position>> orbits_;
    std::vector<Position> movable_;
    std::vector<Position> cells_;
    float temperature_ = 0;
    float lawWeight_ = 0;
};

} // namespace

std::optional<Draft> draftBlocks(const BlockRules& rules, WordOdds& odds, Random& random,
                                 const Deadline& deadline) {
    odds.trim();
    std::optional<Draft> draft = BlockAnnealer(rules, odds, random).run(deadline);
    if (!draft)
        return std::nullopt;
    const GridStatistics statistics = statisticsOf(draft->grid);
    const bool isAllowed = statistics.entries <= rules.mostEntries && statistics.blocks <= rules.mostBlocks &&
                           cellsCutOff(draft->grid) <= (rules.keepsBlocks ? cellsCutOff(rules.start) : 0);
    if (!isAllowed)
        return std::nullopt;
    constexpr float bottleneckCost = 6;
    draft->cost += hasBottleneck(draft->grid) ? bottleneckCost : 0;
    return draft;
}

} // namespace cwh
