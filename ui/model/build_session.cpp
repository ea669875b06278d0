#include "model/build_session.h"

#include "base/parallel.h"
#include "model/build_wording.h"

#include <QRandomGenerator>

#include <span>

namespace cwh {
namespace {

constexpr Seconds firstSearchTime(3);
constexpr Seconds longestSearchTime(24);

/// A search that finds nothing is repeated with twice the time, which the plan keeps for the next grid.
std::optional<BuiltGrid> buildPatiently(BuildPlan& plan, const std::stop_token& stop,
                                        const BuildProgress& progress) {
    for (; plan.request.timeout <= longestSearchTime && !stop.stop_requested(); plan.request.timeout *= 2) {
        plan.request.seed = QRandomGenerator::global()->generate64();
        if (auto grid = buildGrid(plan, stop, progress))
            return grid;
    }
    return std::nullopt;
}

bool asksForSameGrids(const BuildRequest& one, const BuildRequest& other) {
    return std::tie(one.entries, one.language, one.style, one.size) ==
           std::tie(other.entries, other.language, other.style, other.size);
}

} // namespace

void BuildSession::setPlan(BuildPlan plan) {
    const bool keepsGrids = asksForSameGrids(plan.request, plan_.request);
    plan_ = std::move(plan);
    if (!keepsGrids) {
        job_.cancel();
        grids_.clear();
        failure_.clear();
        emit cleared();
    }
    emit stateChanged();
}

void BuildSession::start() {
    finished_ = grids_.size();
    searchesDone_ = 0;
    failure_.clear();
    job_.start(
        [this, plan = plan_](const JobContext& context) mutable {
            plan.request.timeout = firstSearchTime;
            plan.request.threads = availableThreads();
            const auto post = [&](const BuiltGrid& grid) { context.post([this, grid] { offer(grid); }); };
            for (int search = 0; search < gridsInRound; ++search) {
                const std::optional<BuiltGrid> grid = buildPatiently(plan, context.stopToken(), post);
                if (!grid)
                    return false;
                post(*grid);
                context.post([this] { finishSearch(); });
            }
            return true;
        },
        [this](bool foundAll) {
            finishRound(foundAll || !grids_.empty() ? QString() : BuildWording::noGrid(plan_.request));
        },
        [this](const QString& message) { finishRound(message); });
    emit stateChanged();
}

void BuildSession::stop() {
    job_.cancel();
    emit stateChanged();
}

void BuildSession::offer(const BuiltGrid& grid) {
    // A few words interlock in only a few ways.
    const auto isSame = [&](const BuiltGrid& other) { return other.fill.grid == grid.fill.grid; };
    if (std::ranges::any_of(std::span(grids_).first(finished_), isSame))
        return;
    grids_.resize(finished_);
    grids_.push_back(grid);
    emit gridOffered(static_cast<int>(finished_));
}

void BuildSession::finishSearch() {
    finished_ = grids_.size();
    ++searchesDone_;
    emit stateChanged();
}

void BuildSession::finishRound(const QString& failure) {
    failure_ = failure;
    emit stateChanged();
}

} // namespace cwh
