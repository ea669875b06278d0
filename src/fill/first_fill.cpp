#include "fill/first_fill.h"

#include "base/parallel.h"

#include <atomic>

namespace cwh {
namespace {

// Scores only break ties here: hard corners need rare words, and the fill is improved later.
constexpr Searcher::Style firstFillStyle{.taste = 0.5F, .noise = 1.0F};
constexpr double failuresBeforeRestart = 200;
constexpr double restartGrowth = 1.03;

/// Detects more entries of one length than there are words, for which a search would try every arrangement.
std::optional<Refutation> findShortage(const FillTask& task) {
    std::map<int, Refutation> byLength;
    for (int entry = 0; entry < task.problem.entryCount(); ++entry) {
        const int length = task.problem.entries[entry].length();
        std::vector<int>& entries = byLength[length].entries;
        entries.push_back(entry);
        if (std::ssize(entries) > task.vocabulary.shelf(length).count)
            return byLength[length];
    }
    return std::nullopt;
}

Verdict searchOnThread(const FillTask& task, int thread, const Searcher::Interrupt& interrupt) {
    Random seeds(task.seed + 0x100000001B3 * thread);
    StemFinder stems;
    Searcher restarting(task.vocabulary, firstFillStyle, seeds.next());
    Searcher complete(task.vocabulary, firstFillStyle, seeds.next());
    std::vector<Searcher*> turns{&restarting};
    if (thread == 0)
        turns.insert(turns.end(), task.threads == 1 ? 1 : 4, &complete);
    for (Searcher* searcher : {&restarting, &complete}) {
        searcher->load(task.problem);
        if (task.givenStems)
            searcher->avoidNearDuplicates(stems, *task.givenStems);
    }
    double failures = failuresBeforeRestart;
    while (true) {
        for (Searcher* searcher : turns) {
            switch (searcher->run(static_cast<std::int64_t>(failures), interrupt)) {
            case Searcher::Outcome::Solved: return searcher->solution();
            case Searcher::Outcome::Refuted: return Refutation{searcher->conflict()};
            case Searcher::Outcome::Paused:
                if (interrupt())
                    return {};
            }
        }
        restarting.restart();
        failures *= restartGrowth;
    }
}

} // namespace

Verdict findFirstFill(const FillTask& task, const Deadline& deadline) {
    if (auto shortage = findShortage(task))
        return *shortage;
    Verdict verdict;
    std::atomic<bool> decided = false;
    runOnThreads(task.threads, [&](int thread) {
        Verdict found = searchOnThread(task, thread, [&] { return decided || deadline.passed(); });
        if (!std::holds_alternative<std::monostate>(found) && !decided.exchange(true))
            verdict = std::move(found);
    });
    return verdict;
}

} // namespace cwh
