#include "scan/settled_grid.h"

#include "board/editing.h"
#include "scan/ocr_mending.h"

#include <algorithm>
#include <array>
#include <cmath>

namespace cwh {
namespace {

/// How far `closed` may be from 0 or 1 before a cell can be overruled, and before it is marked.
constexpr double sureCellMargin = 0.05;
constexpr double clearCellMargin = 0.25;
/// The share of closed cells with a closed partner that shows a grid to be meant as symmetric.
constexpr double symmetricShare = 0.85;
/// Above this many cells, trying each one against the clues would take too long.
constexpr int mostCellsToTry = 900;

// Costs are rough logarithms of odds.
constexpr double unknownNumberCost = 1.5;
constexpr double wrongLengthCost = 1.5;
constexpr double brokenSymmetryCost = 2.5;

using CellGroup = std::vector<Position>;

const SeenCell& seenAt(const SeenGrid& seen, Position at) {
    return seen.cells[at.row * seen.frame.width + at.col];
}

CellKind closedKind(const SeenCell& cell) {
    return cell.isVoid ? CellKind::Void : CellKind::Block;
}

void copyMarks(Grid& grid, const SeenGrid& seen) {
    for (const Position at : grid.positions()) {
        const SeenCell& cell = seenAt(seen, at);
        grid[at] = {.kind = grid[at].kind};
        if (!grid[at].isOpen())
            continue;
        grid[at].style.circled = cell.circled;
        grid[at].style.barRight = cell.barRight && grid.isOpen(at.moved(Direction::Across));
        grid[at].style.barBelow = cell.barBelow && grid.isOpen(at.moved(Direction::Down));
        if (cell.letter != 0)
            grid[at].guess = cellForm({&cell.letter, 1});
    }
}

/// The closed cells whose partner is open.
CellGroup unpartneredCells(const Grid& grid, Symmetry symmetry) {
    CellGroup cells = grid.positions();
    std::erase_if(cells, [&](Position at) {
        return grid.isOpen(at) || std::ranges::none_of(orbit(grid, at, symmetry),
                                                       [&](Position other) { return grid.isOpen(other); });
    });
    return cells;
}

Symmetry apparentSymmetry(const Grid& grid) {
    const auto faults = [&](Symmetry symmetry) { return std::ssize(unpartneredCells(grid, symmetry)); };
    constexpr std::array usual{Symmetry::HalfTurn, Symmetry::LeftRight, Symmetry::TopBottom};
    const Symmetry best = *std::ranges::min_element(usual, {}, faults);
    const auto closed = std::ranges::count(grid, false, &Cell::isOpen);
    return faults(best) < (1 - symmetricShare) * closed ? best : Symmetry::None;
}

class GridJudge {
public:
    GridJudge(const SeenGrid& seen, const ChosenCells& chosen, std::span<const FoundClue> clues)
        : seen_(seen), chosen_(chosen), grid_(gridAsSeen(seen, chosen)), symmetry_(apparentSymmetry(grid_)) {
        for (const FoundClue& clue : clues)
            if (const ListedClue& read = clue.read; !read.numbers.empty())
                claims_.push_back({read.direction, read.numbers.front().number,
                                   read.numbers.size() == 1 ? enumeratedLength(read.text) : 0});
    }

    SettledGrid settle() {
        std::set<Position> doubtful;
        for (CellGroup cells; !(cells = bestChange(sureCellMargin)).empty();) {
            flip(cells);
            doubtful.insert(cells.begin(), cells.end());
        }
        if (clueCost() > 0)
            for (const Position at : bestChange(0))
                doubtful.insert(at);
        if (claims_.empty() || clueCost() > 0)
            for (const Position at : unpartneredCells(grid_, symmetry_))
                for (const Position partner : orbit(grid_, at, symmetry_))
                    doubtful.insert(partner);
        for (const Position at : grid_.positions())
            if (doubtOf(at) > clearCellMargin || (grid_.isOpen(at) && seenAt(seen_, at).marksInDoubt))
                doubtful.insert(at);
        std::erase_if(doubtful, [&](Position at) { return chosen_.contains(at); });
        copyMarks(grid_, seen_);
        return {grid_, doubtful};
    }

private:
    /// What a clue says of the grid. The length is 0 if it does not say.
    struct Claim {
        Direction direction;
        int number;
        int length;
    };

    double doubtOf(Position at) const { return 0.5 - std::abs(seenAt(seen_, at).closed - 0.5); }

    void flip(const CellGroup& cells) {
        for (const Position at : cells)
            grid_[at].kind = grid_.isOpen(at) ? closedKind(seenAt(seen_, at)) : CellKind::Open;
    }

    double clueCost() const {
        const SlotMap map(grid_);
        const auto nameOf = [](const Slot& slot) { return std::pair(slot.direction, slot.number); };
        double cost = 0;
        for (const Claim& claim : claims_) {
            const std::pair name(claim.direction, claim.number);
            const auto slot = std::ranges::lower_bound(map.all(), name, {}, nameOf);
            const bool exists = slot != map.all().end() && nameOf(*slot) == name;
            cost += exists ? 0 : unknownNumberCost;
            cost += claim.length == 0 || (exists && slot->length == claim.length) ? 0 : wrongLengthCost;
        }
        return cost;
    }

    /// Of the clues, and of these cells' looks and symmetry.
    double costAround(const CellGroup& cells) const {
        double cost = clueCost();
        for (const Position at : cells) {
            const double closed =
                std::clamp(seenAt(seen_, at).closed, sureCellMargin / 10, 1 - sureCellMargin / 10);
            cost -= std::log(grid_.isOpen(at) ? 1 - closed : closed);
            for (const Position partner : orbit(grid_, at, symmetry_))
                cost += grid_.isOpen(partner) == grid_.isOpen(at) ? 0 : brokenSymmetryCost;
        }
        return cost;
    }

    /// Single cells, and cells with their partners.
    std::vector<CellGroup> possibleChanges(double leastDoubt) const {
        const auto isFree = [&](Position at) { return doubtOf(at) >= leastDoubt && !chosen_.contains(at); };
        std::vector<CellGroup> changes;
        for (const Position at : grid_.positions()) {
            if (!isFree(at))
                continue;
            changes.push_back({at});
            const CellGroup group = orbit(grid_, at, symmetry_);
            if (group.size() == 2 && at == std::ranges::min(group) && std::ranges::all_of(group, isFree) &&
                grid_.isOpen(group[0]) == grid_.isOpen(group[1]))
                changes.push_back(group);
        }
        return changes;
    }

    /// Empty if no change does any good.
    CellGroup bestChange(double leastDoubt) {
        if (grid_.width() * grid_.height() > mostCellsToTry)
            return {};
        CellGroup best;
        double bestGain = 0.01;
        for (const CellGroup& cells : possibleChanges(leastDoubt)) {
            const double before = costAround(cells);
            flip(cells);
            const double gain = before - costAround(cells);
            flip(cells);
            if (gain > bestGain) {
                best = cells;
                bestGain = gain;
            }
        }
        return best;
    }

    const SeenGrid& seen_;
    const ChosenCells& chosen_;
    Grid grid_;
    Symmetry symmetry_;
    std::vector<Claim> claims_;
};

} // namespace

Grid gridAsSeen(const SeenGrid& seen, const ChosenCells& chosen) {
    Grid grid(seen.frame.width, seen.frame.height);
    for (const Position at : grid.positions())
        if (const auto choice = chosen.find(at); choice != chosen.end())
            grid[at].kind = choice->second;
        else if (seenAt(seen, at).closed > 0.5)
            grid[at].kind = closedKind(seenAt(seen, at));
    copyMarks(grid, seen);
    return grid;
}

SettledGrid settleGrid(const SeenGrid& seen, const ChosenCells& chosen, std::span<const FoundClue> clues) {
    return GridJudge(seen, chosen, clues).settle();
}

} // namespace cwh
