#include "layout/pattern_search.h"

#include "base/parallel.h"

#include <algorithm>
#include <atomic>

namespace cwh {
namespace {

/// One thread's share of a search.
class PatternSeeker {
public:
    PatternSeeker(const PatternSearch& search, std::uint64_t seed)
        : search_(search), random_(seed), odds_(search.words), filler_(search.words, random_.next()) {}

    std::optional<ProvenPattern> run(const Deadline& deadline) {
        constexpr int draftsPerTrial = 3;
        constexpr std::int64_t failuresPerCell = 10;
        for (int wanted = search_.firstDrafts;
             !deadline.passed() && misses_ < search_.mostMisses && drafted_ < search_.mostDrafts;
             wanted = draftsPerTrial) {
            const Deadline choosing = deadline.within(deadline.left() / 3);
            for (int left = wanted; left > 0 && !choosing.passed(); --left)
                draft(deadline);
            if (drafts_.empty())
                continue;
            const auto best = std::ranges::min_element(drafts_, {}, &Draft::cost);
            Grid pattern = std::move(best->grid);
            drafts_.erase(best);
            const int cells = pattern.width() * pattern.height();
            auto filled = filler_.tryFill(pattern, failuresPerCell * cells, deadline);
            if (filled)
                return ProvenPattern{std::move(pattern), std::move(*filled), search_.words};
        }
        return std::nullopt;
    }

private:
    void draft(const Deadline& deadline) {
        constexpr std::size_t mostKept = 50;
        const std::optional<BlockRules> rules = search_.rules(random_);
        std::optional<Draft> made = rules ? draftBlocks(*rules, odds_, random_, deadline) : std::nullopt;
        ++drafted_;
        misses_ = made ? 0 : misses_ + 1;
        if (made)
            drafts_.push_back(std::move(*made));
        if (drafts_.size() > mostKept)
            drafts_.erase(std::ranges::max_element(drafts_, {}, &Draft::cost));
    }

    const PatternSearch& search_;
    Random random_;
    WordOdds odds_;
    TrialFiller filler_;
    std::vector<Draft> drafts_;
    int drafted_ = 0;
    int misses_ = 0;
};

} // namespace

std::optional<ProvenPattern> findPattern(const PatternSearch& search, const Deadline& deadline) {
    std::optional<ProvenPattern> proven;
    std::stop_source found;
    const std::stop_callback relay(deadline.stopToken(), [&] { found.request_stop(); });
    const Deadline untilFound(deadline.left(), found.get_token());
    std::atomic<bool> decided = false;
    runOnThreads(std::max(1, search.threads), [&](int thread) {
        auto own = PatternSeeker(search, Random(search.seed + 0x100000001B3 * thread).next()).run(untilFound);
        if (own && !decided.exchange(true)) {
            proven = std::move(own);
            found.request_stop();
        }
    });
    return proven;
}

std::optional<ProvenPattern> findCleanestPattern(const PatternSearch& search, const Deadline& deadline) {
    constexpr double shareForClean = 0.85;
    if (const std::optional<FillWords> clean = cleanWords(search.words)) {
        PatternSearch choosy = search;
        choosy.words = *clean;
        if (auto proven = findPattern(choosy, deadline.within(deadline.left() * shareForClean)))
            return proven;
    }
    return findPattern(search, deadline);
}

std::optional<FillWords> cleanWords(FillWords words) {
    constexpr int typicalLength = 5;
    constexpr int leastShare = 4;
    const LengthIndex& typical = words.list.ofLength(typicalLength);
    if (typical.count == 0 || typical.scores[typical.count / leastShare] < cleanScore ||
        words.filter.minScore >= cleanScore)
        return std::nullopt;
    words.filter.minScore = cleanScore;
    return words;
}

} // namespace cwh
