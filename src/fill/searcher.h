#pragma once

#include "base/random.h"
#include "fill/near_duplicates.h"
#include "fill/propagator.h"

namespace cwh {

/// Backtracking over squares with conflict-directed backjumping. It picks the square with the least estimated
/// work, weighted by past failures, and orders letters by the total weight of their candidate words.
/// Backjumping skips decisions unrelated to a failure, so independent regions are in effect solved
/// separately. It can be paused, resumed and restarted.
class Searcher {
public:
    enum class Outcome : std::uint8_t { Solved, Refuted, Paused };

    struct Style {
        /// How strongly word scores affect the letter order; 0 weights all words equally.
        float taste = 0;
        /// How much randomness is added to that order.
        float noise = 0;
    };
    /// Polled every few decisions; returning true pauses the search.
    using Interrupt = std::function<bool()>;

    Searcher(const Vocabulary& vocabulary, Style style, std::uint64_t seed);

    /// The problem must outlive the search.
    void load(const Problem& problem);
    /// No entry may then share a stem with another entry or with `outside`.
    void avoidNearDuplicates(StemFinder& finder, StemFinder::Stems outside);
    /// Rejects solutions that cost more than `limit`.
    void limitCost(int limit) { costLimit_ = limit; }

    /// Pauses after `failures` more letters have failed.
    Outcome run(std::int64_t failures, const Interrupt& interrupt);
    /// Undoes every decision. The next descent reuses the letters that were not involved in recent failures.
    void restart();

    Solution solution() const;
    /// Once refuted: entries that cannot all be filled.
    std::vector<int> conflict() const;
    std::int64_t failures() const { return failures_; }

private:
    struct Decision {
        int square = 0;
        /// The untried letters, best last.
        std::vector<Symbol> letters;
        EntrySet blame;
    };

    bool decide();
    int chooseSquare();
    void orderLetters(Decision& decision);
    const float* laneWeights(int length);
    bool tryNextLetter();
    bool accepts(bool consistent);
    bool findNearDuplicate();
    bool costsTooMuch() const;
    void learnFromFailure();
    void backjump();
    WordId wordOf(int entry) const;

    const Vocabulary& vocabulary_;
    Style style_;
    Random random_;
    Propagator state_;
    const Problem* problem_ = nullptr;
    std::map<int, std::vector<float>> laneWeights_;

    StemFinder* stemFinder_ = nullptr;
    StemFinder::Stems outsideStems_;
    /// Parallel to the propagator's settled entries.
    std::vector<const StemFinder::Stems*> settledStems_;
    std::optional<int> costLimit_;

    /// Only the first depth_ are live; the rest keep their storage.
    std::vector<Decision> decisions_;
    int depth_ = 0;
    /// Whether the top decision has a letter in place.
    bool descending_ = true;
    bool started_ = false;
    bool refuted_ = false;
    EntrySet blame_;

    std::vector<int> openSquares_;
    std::vector<float> squareFailures_;
    std::vector<float> entryFailures_;
    std::vector<float> entryWork_;
    /// What each square held at the last restart, to be tried first; 0 for nothing.
    std::vector<SymbolSet> lastLetter_;
    /// The entries involved in a failure since the last restart.
    EntrySet troubled_;
    std::int64_t failures_ = 0;
};

} // namespace cwh
