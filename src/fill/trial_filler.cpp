#include "fill/trial_filler.h"

#include "fill/given_entries.h"
#include "fill/improver.h"

#include <algorithm>

namespace cwh {
namespace {

constexpr Searcher::Style trialStyle{.taste = 0.5F, .noise = 1.0F};
constexpr std::int64_t failuresPerDescent = 200;

} // namespace

TrialFiller::TrialFiller(const FillWords& words, std::uint64_t seed)
    : avoidsNearDuplicates_(words.avoidNearDuplicates), vocabulary_(words),
      searcher_(vocabulary_, trialStyle, seed) {}

std::optional<Filled> TrialFiller::tryFill(const Grid& grid, std::int64_t failures,
                                           const Deadline& deadline) {
    if (findGivenRepeat(grid))
        return std::nullopt;
    const WordList& list = vocabulary_.list();
    const Problem problem = problemOf(grid, list);
    if (std::ranges::any_of(problem.lengths(), [&](int length) { return list.countOfLength(length) == 0; }))
        return std::nullopt;
    searcher_.load(problem);
    if (avoidsNearDuplicates_)
        searcher_.avoidNearDuplicates(stems_, stemsOfCompleteEntries(grid, list));
    for (; failures > 0 && !deadline.passed(); failures -= failuresPerDescent) {
        switch (searcher_.run(std::min(failures, failuresPerDescent), [&] { return deadline.passed(); })) {
        case Searcher::Outcome::Solved: return filledFrom(searcher_.solution(), problem, grid, list);
        case Searcher::Outcome::Refuted: return std::nullopt;
        case Searcher::Outcome::Paused: searcher_.restart();
        }
    }
    return std::nullopt;
}

Filled improveKnownFill(const FillRequest& request, const Grid& known, const std::stop_token& stop,
                        const FillProgress& progress) {
    const WordList& list = request.words.list;
    const Problem problem = problemOf(request.grid, list);
    const Vocabulary vocabulary(request.words, problem.lengths());
    FillTask task{problem, vocabulary, std::nullopt, std::max(1, request.threads), request.seed};
    if (request.words.avoidNearDuplicates)
        task.givenStems = stemsOfCompleteEntries(request.grid, list);
    const auto report = [&](const Solution& solution) {
        if (progress)
            progress(filledFrom(solution, problem, request.grid, list));
    };
    Solution solution;
    for (const Problem::Entry& entry : problem.entries)
        solution.push_back(list.find(spell(known, entry.slot, Layer::Answers)).value().index);
    report(solution);
    return filledFrom(improveFill(task, std::move(solution), {request.improve, stop}, report), problem,
                      request.grid, list);
}

} // namespace cwh
