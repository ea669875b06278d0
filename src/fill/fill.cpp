#include "fill/fill.h"

#include "base/error.h"
#include "base/text.h"
#include "fill/dead_entry.h"
#include "fill/first_fill.h"
#include "fill/given_entries.h"
#include "fill/improver.h"

#include <algorithm>

namespace cwh {
namespace {

std::optional<Obstacle> obstacleIn(const Problem& problem, const Problem::Entry& entry, const Grid& grid,
                                   const WordList& list) {
    using enum Obstacle::Kind;
    if (list.countOfLength(entry.length()) == 0)
        return Obstacle{.kind = entry.length() > list.maxLength() ? TooLong : NoWordOfLength,
                        .length = entry.length(),
                        .longestWord = list.maxLength()};
    for (const int square : entry.squares) {
        if (problem.squares[square].letters != 0)
            continue;
        const std::string& text =
            grid[problem.squares[square].cell].text(Layer::Answers, entry.slot.direction);
        return Obstacle{list.alphabet().encode(grid.folded(text)) ? RareLetter : ForeignLetter, text};
    }
    return std::nullopt;
}

Impossible impossibleFrom(const Refutation& refutation, const Problem& problem, const FillRequest& request) {
    Impossible failure;
    for (const int entry : refutation.entries)
        failure.conflict.push_back(problem.entries[entry].slot);
    if (failure.conflict.size() == 1)
        failure.obstacle = noWordLeft(request.grid, failure.conflict[0], request.words);
    return failure;
}

/// Avoiding near-duplicates is a soft constraint: it gets half the time, and is dropped if no fill is found.
Verdict findFillAvoidingNearDuplicates(FillTask& task, const Deadline& deadline) {
    if (task.givenStems) {
        constexpr Seconds longestAttempt{10};
        Verdict verdict = findFirstFill(task, deadline.within(std::min(deadline.left() / 2, longestAttempt)));
        if (std::holds_alternative<Solution>(verdict))
            return verdict;
        task.givenStems.reset();
    }
    return findFirstFill(task, deadline);
}

} // namespace

FillResult fill(const FillRequest& request, const std::stop_token& stop, const FillProgress& progress) {
    const Deadline deadline(request.timeout, stop);
    const WordList& list = request.words.list;
    if (list.size() == 0)
        fail("the word list is empty");
    const Problem problem = problemOf(request.grid, list, request.region);
    for (const Problem::Entry& entry : problem.entries)
        if (const auto obstacle = obstacleIn(problem, entry, request.grid, list))
            return Impossible{{entry.slot}, obstacle};
    if (auto repeat = findGivenRepeat(request.grid))
        return *repeat;

    const Vocabulary vocabulary(request.words, problem.lengths());
    FillTask task{problem, vocabulary, std::nullopt, std::max(1, request.threads), request.seed};
    if (request.words.avoidNearDuplicates)
        task.givenStems = stemsOfCompleteEntries(request.grid, list);
    const Verdict verdict = findFillAvoidingNearDuplicates(task, deadline);
    if (const auto* refutation = std::get_if<Refutation>(&verdict))
        return impossibleFrom(*refutation, problem, request);
    if (!std::holds_alternative<Solution>(verdict))
        return stop.stop_requested() ? FillResult(Cancelled{}) : TimedOut{};

    const auto report = [&](const Solution& solution) {
        if (progress)
            progress(filledFrom(solution, problem, request.grid, list, request.region));
    };
    Solution solution = std::get<Solution>(verdict);
    report(solution);
    if (request.improve > Seconds(0))
        solution = improveFill(task, std::move(solution), {request.improve, stop}, report);
    return filledFrom(solution, problem, request.grid, list, request.region);
}

} // namespace cwh
