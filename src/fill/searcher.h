#pragma once

#include "base/random.h"
#include "fill/near_duplicates.h"
#include "fill/propagator.h"

namespace cwh {

/// Backtracking over squares with conflict-directed backjumping. It picks the square with the least work
/// under it for the failures that it has seen, and tries letters by the weight of the words behind them.
/// A failure jumps over decisions that had no part in it, so regions that do not touch are in effect solved
/// apart. It can be paused, resumed and restarted.
class Searcher {
public:
    enum class Outcome : std::uint8_t { Solved, Refuted, Paused };

    struct Style {
        /// How strongly letters are ordered by score; 0 counts all words alike.
        float taste = 0;
        /// How far chance may reorder them.
        float noise = 0;
    };
    /// Asked every few decisions; true pauses the search.
    using Interrupt = std::function<bool()>;

    Searcher(const Vocabulary& vocabulary, Style style, std::uint64_t seed);

    /// The problem must outlive the search.
    void load(const Problem& problem);
    /// No entry may then share a stem with another, nor with these.
    void avoidNearDuplicates(StemFinder& finder, StemFinder::Stems outside);
    /// Only solutions that cost no more are wanted.
    void limitCost(int limit) { costLimit_ = limit; }

    /// Goes on until so many more letters have failed.
    Outcome run(std::int64_t failures, const Interrupt& interrupt);
    /// Takes back every decision. The next descent repeats those far from the latest failures.
    void restart();

    Solution solution() const;
    /// Once refuted: entries that cannot all be filled.
    std::vector<int> conflict() const;
    std::int64_t failures() const { return failures_; }

private:
    struct Decision {
        int square = 0;
        /// Those not tried yet, the best last.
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
    /// The entries that had a part in a failure since the last restart.
    EntrySet troubled_;
    std::int64_t failures_ = 0;
};

} // namespace cwh
