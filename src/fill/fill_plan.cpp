#include "fill/fill_plan.h"

#include "board/editing.h"

#include <algorithm>
#include <set>

namespace cwh {
namespace {

constexpr int refillRings = 3;
constexpr Seconds refillImprovement{1};
constexpr Seconds preferredTimeout{1.5};

/// The cells of every entry that passes through one of `cells`.
std::set<Position> withCrossings(const SlotMap& map, const std::set<Position>& cells) {
    std::set<Position> grown;
    for (const Position at : cells)
        for (const Direction direction : {Direction::Across, Direction::Down})
            if (const auto slot = map.slotAt(at, direction))
                std::ranges::copy(slot->cells(), std::inserter(grown, grown.end()));
    return grown;
}

} // namespace

Grid asAnswers(Grid grid, Layer layer) {
    for (Cell& cell : grid)
        if (layer == Layer::Guesses && !cell.given)
            cell.setAnswers(cell.guess);
    return grid;
}

void takeFill(Grid& grid, const Grid& filled, Layer layer) {
    for (const Position at : grid.positions()) {
        if (grid.isOpen(at) != filled.isOpen(at))
            toggleBlock(grid, at, Symmetry::None);
        if (grid.isOpen(at) && grid[at].fullText(layer) != filled[at].fullText(Layer::Answers))
            writeCell(grid, at, layer, filled[at].fullText(Layer::Answers));
    }
}

bool hasGaps(const Grid& grid, const std::vector<Position>& region) {
    return std::ranges::any_of(region.empty() ? grid.positions() : region,
                               [&](Position at) { return grid.isOpen(at) && grid[at].answer.empty(); });
}

std::vector<ScoredEntry> chosenEntries(const Grid& start, const Grid& filled, const WordList& list) {
    std::vector<ScoredEntry> entries;
    const SlotMap map(filled);
    for (const Slot& slot : map.all()) {
        if (isFull(start, slot, Layer::Answers) || !isFull(filled, slot, Layer::Answers))
            continue;
        const std::string word = spell(filled, slot, Layer::Answers);
        const auto id = list.find(word);
        entries.push_back({slot, word, id ? list.score(*id) : 0});
    }
    std::ranges::stable_sort(entries, {}, &ScoredEntry::score);
    return entries;
}

std::vector<FillRequest> refillsAround(const FillRequest& request, const Grid& previous, const Slot& slot) {
    const SlotMap map(previous);
    const std::vector<Position> own = slot.cells();
    std::set<Position> nearby(own.begin(), own.end());
    const std::vector<ScoredEntry> before = chosenEntries(request.grid, previous, request.words.list);
    std::vector<FillRequest> refills;
    for (int ring = 0; ring < refillRings; ++ring) {
        nearby = withCrossings(map, nearby);
        FillRequest refill = request;
        refill.grid = previous;
        refill.improve = refillImprovement;
        if (!before.empty())
            refill.words.filter.minScore = std::max(request.words.filter.minScore, {before.front().score});
        refill.region.clear();
        for (const Position at : nearby) {
            if (previous[at].answer != request.grid[at].answer) {
                refill.grid[at].setAnswers({});
                refill.region.push_back(at);
            }
        }
        refills.push_back(std::move(refill));
    }
    return refills;
}

std::optional<Filled> fillFirstOf(std::vector<FillRequest> requests, const std::stop_token& stop,
                                  const FillProgress& progress) {
    for (FillRequest& attempt : requests) {
        attempt.timeout = preferredTimeout;
        if (FillResult result = fill(attempt, stop, progress); std::holds_alternative<Filled>(result))
            return std::get<Filled>(std::move(result));
    }
    return std::nullopt;
}

} // namespace cwh
