#include "fill/repair.h"

#include "base/parallel.h"
#include "fill/conflict.h"
#include "fill/dead_entry.h"
#include "fill/repair_ideas.h"

#include <algorithm>
#include <atomic>

namespace cwh {
namespace {

constexpr std::size_t mostOfAKind = 3;
constexpr Seconds firstTrial{0.03};
constexpr Seconds longestPolish{0.1};

FillResult attempt(FillRequest request, const Repair& idea, Seconds time, const std::stop_token& stop) {
    request.grid = idea.grid;
    request.timeout = time;
    if (!request.region.empty())
        request.region.insert(request.region.end(), idea.cells.begin(), idea.cells.end());
    if (idea.kind == Repair::Kind::LowerScores)
        request.words.filter.minScore.reset();
    return fill(request, stop);
}

/// Tries every idea briefly, then the undecided ones with growing timeouts, so that one hard case cannot
/// starve the rest.
class IdeaTrials {
public:
    IdeaTrials(FillRequest request, std::vector<Repair> ideas)
        : trial_(std::move(request)), threads_(std::exchange(trial_.threads, 1)), ideas_(std::move(ideas)),
          results_(ideas_.size(), TimedOut{}) {}

    /// Goes on from where the last call stopped.
    void runUntil(const Deadline& deadline, const std::stop_token& stop) {
        for (auto open = undecided(); !open.empty(); open = undecided()) {
            std::atomic<std::size_t> next = 0;
            runOnThreads(threads_, [&](int) {
                for (std::size_t at = next++; at < open.size() && !deadline.passed(); at = next++)
                    results_[open[at]] =
                        attempt(trial_, ideas_[open[at]], std::min(time_, deadline.left()), stop);
            });
            ++trial_.seed;
            if (deadline.passed())
                return;
            time_ *= 4;
        }
    }

    bool isDone() const { return undecided().empty(); }

    std::vector<Repair> repairs() const {
        std::vector<Repair> proved;
        for (std::size_t idea = 0; idea < ideas_.size(); ++idea) {
            if (isFilled(idea) && isWanted(idea)) {
                proved.push_back(ideas_[idea]);
                proved.back().fill = std::get<Filled>(results_[idea]);
            }
        }
        return proved;
    }

private:
    bool isFilled(std::size_t idea) const { return std::holds_alternative<Filled>(results_[idea]); }

    bool isWanted(std::size_t idea) const {
        std::size_t ahead = 0;
        for (std::size_t other = 0; other < idea; ++other)
            ahead += isFilled(other) && ideas_[other].kind == ideas_[idea].kind;
        return ahead < mostOfAKind;
    }

    std::vector<std::size_t> undecided() const {
        std::vector<std::size_t> open;
        for (std::size_t idea = 0; idea < ideas_.size(); ++idea)
            if (!isFilled(idea) && !std::holds_alternative<Impossible>(results_[idea]) && isWanted(idea))
                open.push_back(idea);
        return open;
    }

    FillRequest trial_;
    int threads_;
    std::vector<Repair> ideas_;
    std::vector<FillResult> results_;
    Seconds time_ = firstTrial;
};

/// For a grid that no single change fixes: clears one conflict after another until it can be filled, then
/// restores as many letters as it can.
std::optional<Repair> clearSeveral(const FillRequest& request, std::vector<Slot> conflict,
                                   const Deadline& deadline, const std::stop_token& stop) {
    Repair repair = clearing(request.grid, Repair::Kind::ClearSeveral, {});
    const auto tryClearing = [&](std::vector<Position> cells, Seconds time) {
        Repair idea = clearing(request.grid, Repair::Kind::ClearSeveral, std::move(cells));
        FillResult result = attempt(request, idea, time, stop);
        if (const auto* filled = std::get_if<Filled>(&result)) {
            repair = std::move(idea);
            repair.fill = *filled;
        }
        return result;
    };
    Grid grid = request.grid;
    for (std::vector<Position> cells; repair.cells.empty();) {
        const std::vector<Position> more = letteredCells(grid, conflict);
        if (more.empty() || deadline.passed())
            return std::nullopt;
        cells.insert(cells.end(), more.begin(), more.end());
        grid = clearing(grid, repair.kind, more).grid;
        const FillResult result = tryClearing(cells, deadline.left() / 3);
        const auto* failure = std::get_if<Impossible>(&result);
        conflict = failure ? failure->conflict : SlotMap(grid).all();
    }
    for (const Position at : std::vector(repair.cells)) {
        std::vector<Position> fewer = repair.cells;
        std::erase(fewer, at);
        if (!deadline.passed())
            tryClearing(std::move(fewer), std::min(2 * firstTrial, deadline.left()));
    }
    std::ranges::sort(repair.cells);
    return repair;
}

/// Uses the remaining time to improve each repair's fill.
void polish(std::vector<Repair>& repairs, FillRequest request, const Deadline& deadline,
            const std::stop_token& stop) {
    request.improve = std::min(
        {request.improve, longestPolish, deadline.left() / (2.0 * static_cast<double>(repairs.size()) + 1)});
    for (Repair& repair : repairs) {
        if (request.improve > Seconds(0) && !deadline.passed()) {
            const FillResult result = attempt(request, repair, request.improve, stop);
            if (const auto* better = std::get_if<Filled>(&result);
                better && better->meanScore > repair.fill.meanScore)
                repair.fill = *better;
        }
    }
}

} // namespace

Explanation explain(const FillRequest& request, const Impossible& failure, Seconds budget,
                    const std::stop_token& stop) {
    const Deadline deadline(budget, stop);
    FillRequest quick = request;
    quick.improve = Seconds(0);
    quick.threads = std::max(1, request.threads);
    // Only the polished fills need to avoid near-duplicates; doing so here would double the cost of each
    // failed attempt.
    quick.words.avoidNearDuplicates = false;

    Explanation explanation{shrinkConflict(quick, failure.conflict, deadline.within(budget / 5)),
                            failure.obstacle};
    if (!explanation.obstacle && explanation.conflict.size() == 1)
        explanation.obstacle = noWordLeft(request.grid, explanation.conflict.front(), request.words);

    const Deadline searching = deadline.within(deadline.left() * (request.improve > Seconds(0) ? 0.8 : 1));
    IdeaTrials trials(quick, repairIdeas(quick, explanation.conflict));
    trials.runUntil(searching.within(searching.left() / 2), stop);
    std::optional<Repair> several;
    if (trials.repairs().empty())
        several = clearSeveral(quick, explanation.conflict, searching, stop);
    trials.runUntil(searching, stop);
    explanation.repairs = trials.repairs();
    if (explanation.repairs.empty() && several)
        explanation.repairs.push_back(std::move(*several));
    explanation.ranOutOfTime = !trials.isDone() || (explanation.repairs.empty() && searching.passed());
    polish(explanation.repairs, request, deadline, stop);
    return explanation;
}

} // namespace cwh
