#include "fill/improver.h"

#include "base/parallel.h"

#include <algorithm>
#include <cmath>
#include <mutex>
#include <queue>
#include <utility>

namespace cwh {
namespace {

constexpr Seconds reportInterval{0.05};
constexpr Searcher::Style patchStyle{.taste = 4.5F, .noise = 0.8F};
// In squares. Small patches fix short words cheaply; only large ones can replace a stack of long words.
constexpr float smallestPatch = 20;
constexpr float largestPatch = 150;
constexpr float shortestStep = 0.3F;
/// The score floor is the minimum of this many samples from the fill, so about its 10th percentile.
constexpr int floorDraws = 10;

/// The failure budget for a patch. Many short attempts do better than a few long ones.
std::int64_t failuresFor(const Problem& part) {
    return 40 + part.entryCount() * part.entryCount() / 13;
}

/// New words for some entries.
struct Patch {
    std::vector<int> entries;
    Solution before;
    Solution after;
};

/// The best fill so far, which the threads patch one at a time.
class SharedFill {
public:
    SharedFill(const FillTask& task, Solution first, const std::function<void(const Solution&)>& progress)
        : task_(task), progress_(progress), words_(std::move(first)) {}

    Solution snapshot() {
        const std::scoped_lock lock(mutex_);
        if (unreported_ && nextReport_.passed()) {
            progress_(words_);
            unreported_ = false;
            nextReport_ = {reportInterval, {}};
        }
        return words_;
    }

    /// The patch is dropped if another thread has since changed its entries or used one of its words.
    void apply(const Patch& patch) {
        const std::scoped_lock lock(mutex_);
        Solution patched = words_;
        for (std::size_t at = 0; at < patch.entries.size(); ++at)
            if (std::exchange(patched[patch.entries[at]], patch.after[at]) != patch.before[at])
                return;
        for (const int entry : patch.entries)
            for (int other = 0; task_.threads > 1 && other < task_.problem.entryCount(); ++other)
                if (other != entry && clash(idOf(patched, entry), idOf(patched, other)))
                    return;
        words_ = std::move(patched);
        unreported_ = true;
    }

    WordId idOf(const Solution& words, int entry) const {
        return wordId(task_.problem.entries[entry].length(), words[entry]);
    }

private:
    bool clash(WordId first, WordId second) {
        const WordList& list = task_.vocabulary.list();
        return first == second || (task_.givenStems && StemFinder::overlap(stems_.stemsOf(list, first),
                                                                           stems_.stemsOf(list, second)));
    }

    const FillTask& task_;
    const std::function<void(const Solution&)>& progress_;
    std::mutex mutex_;
    Solution words_;
    StemFinder stems_;
    Deadline nextReport_{reportInterval, {}};
    bool unreported_ = false;
};

/// One thread's share of the work.
class Patcher {
public:
    Patcher(const FillTask& task, SharedFill& shared, std::uint64_t seed)
        : task_(task), problem_(task.problem), shared_(shared), random_(seed),
          searcher_(task.vocabulary, patchStyle, random_.next()), neighbours_(problem_.squares.size()) {
        for (const Problem::Entry& entry : problem_.entries) {
            for (int position = 1; position < entry.length(); ++position) {
                neighbours_[entry.squares[position - 1]].push_back(entry.squares[position]);
                neighbours_[entry.squares[position]].push_back(entry.squares[position - 1]);
            }
        }
    }

    /// False if no entry can be improved.
    bool tryOnce(const Deadline& deadline) {
        words_ = shared_.snapshot();
        const std::optional<int> weak = chooseWeakEntry();
        if (!weak)
            return false;
        const std::vector<bool> emptied = choosePatch(*weak);
        Patch patch;
        Problem part = openPart(emptied, patch);
        raiseFloors(part, patch, *weak);

        searcher_.load(part);
        if (task_.givenStems)
            searcher_.avoidNearDuplicates(stems_, stemsOf(part.taken));
        int cost = 0;
        for (const int entry : patch.entries)
            cost += costOf(entry, words_[entry]);
        searcher_.limitCost(cost);
        if (searcher_.run(failuresFor(part), [&] { return deadline.passed(); }) ==
            Searcher::Outcome::Solved) {
            patch.after = searcher_.solution();
            shared_.apply(patch);
        }
        return true;
    }

private:
    int scoreOf(int entry) const {
        return task_.vocabulary.score(problem_.entries[entry].length(), words_[entry]);
    }

    int costOf(int entry, int word) const {
        const int length = problem_.entries[entry].length();
        return task_.vocabulary.cost(length, task_.vocabulary.score(length, word));
    }

    /// Picks at random, weighting each entry by its possible gain.
    std::optional<int> chooseWeakEntry() {
        std::optional<int> chosen;
        float total = 0;
        for (int entry = 0; entry < problem_.entryCount(); ++entry) {
            const auto gain = static_cast<float>(costOf(entry, words_[entry]) - costOf(entry, 0));
            total += gain;
            if (gain > 0 && random_.fraction() * total < gain)
                chosen = entry;
        }
        return chosen;
    }

    /// Grows outward from the entry with random step lengths, giving an irregular patch of random size.
    std::vector<bool> choosePatch(int weak) {
        using Reach = std::pair<float, int>;
        std::priority_queue<Reach, std::vector<Reach>, std::greater<>> frontier;
        for (const int square : problem_.entries[weak].squares)
            frontier.emplace(0, square);
        int wanted =
            problem_.entries[weak].length() +
            static_cast<int>(smallestPatch * std::pow(largestPatch / smallestPatch, random_.fraction()));
        std::vector<bool> emptied(problem_.squares.size());
        while (wanted > 0 && !frontier.empty()) {
            const auto [distance, square] = frontier.top();
            frontier.pop();
            if (emptied[square])
                continue;
            emptied[square] = true;
            --wanted;
            for (const int next : neighbours_[square])
                frontier.emplace(distance + shortestStep + random_.fraction(), next);
        }
        return emptied;
    }

    /// The entries that touch the emptied squares, with every other square as it is now.
    Problem openPart(const std::vector<bool>& emptied, Patch& patch) const {
        Problem part{problem_.squares, {}, problem_.taken};
        const std::vector<Symbol> letters = lettersOf(problem_, words_, task_.vocabulary.list());
        for (std::size_t square = 0; square < letters.size(); ++square)
            if (!emptied[square])
                part.squares[square].letters = SymbolSet{1} << letters[square];
        for (int entry = 0; entry < problem_.entryCount(); ++entry) {
            if (std::ranges::none_of(problem_.entries[entry].squares,
                                     [&](int square) { return emptied[square]; })) {
                part.taken.push_back(shared_.idOf(words_, entry));
                continue;
            }
            part.entries.push_back(problem_.entries[entry]);
            patch.entries.push_back(entry);
            patch.before.push_back(words_[entry]);
        }
        return part;
    }

    /// The weak entry's score must increase. The others must meet a floor sampled from the fill's current
    /// scores, or keep at least their own score if that is lower.
    void raiseFloors(Problem& part, const Patch& patch, int weak) {
        int floor = INT_MAX;
        for (int draw = 0; draw < floorDraws; ++draw)
            floor = std::min(floor, scoreOf(random_.below(problem_.entryCount())));
        for (int at = 0; at < part.entryCount(); ++at) {
            const int score = scoreOf(patch.entries[at]);
            part.entries[at].minScore = patch.entries[at] == weak ? score + 1 : std::min(floor, score);
        }
    }

    StemFinder::Stems stemsOf(const std::vector<WordId>& words) {
        StemFinder::Stems all = task_.givenStems.value_or(StemFinder::Stems());
        for (const WordId word : words)
            std::ranges::copy(stems_.stemsOf(task_.vocabulary.list(), word), std::back_inserter(all));
        return all;
    }

    const FillTask& task_;
    const Problem& problem_;
    SharedFill& shared_;
    Random random_;
    Searcher searcher_;
    StemFinder stems_;
    std::vector<std::vector<int>> neighbours_;
    Solution words_;
};

} // namespace

Solution improveFill(const FillTask& task, Solution first, const Deadline& deadline,
                     const std::function<void(const Solution&)>& progress) {
    SharedFill shared(task, std::move(first), progress);
    runOnThreads(task.threads, [&](int thread) {
        Patcher patcher(task, shared, Random(task.seed + thread).next());
        while (!deadline.passed() && patcher.tryOnce(deadline)) {
        }
    });
    return shared.snapshot();
}

} // namespace cwh
