#pragma once

#include "fill/alternatives.h"
#include "fill/task.h"

namespace cwh {

/// Puts another word in one finished entry, and mends the entries that this breaks, and those that they
/// break, within a budget of changed entries. Unlike a refill, it touches nothing that it need not.
class SwapSearch {
public:
    /// Keeps references to the grid and the deadline.
    SwapSearch(const Grid& grid, const Slot& slot, const FillWords& words, const Deadline& deadline);

    /// The slot's words that break no more than this many crossings.
    WordBits candidates(int changes) const;
    /// The way to place one of the candidates that has the best weakest word.
    std::optional<Alternative> bestWith(int word, int changes);

private:
    static constexpr int none = Problem::none;

    struct Square {
        /// The letter in the grid and in the search; none in an empty cell.
        int before = none;
        int letter = none;
        bool isLoose = false;
        std::array<int, 2> entries{none, none};
    };
    /// A finished entry as it is in the grid.
    struct Standing {
        Slot slot;
        StemFinder::Stems stems;
    };

    void readSquares();
    void readStems();
    int crossingAt(int square, int entry) const;
    bool isBroken(int entry) const;
    WordId idOf(int entry) const;
    WordBits optionsFor(int entry, int spare) const;
    void place(int entry, int word, int spare, int weakest);
    void mend(int spare, int weakest);
    bool unfinishedStillMatch() const;
    bool repeatsNothing();
    Alternative current() const;

    const Grid& grid_;
    const Deadline& deadline_;
    FillWords words_;
    /// The grid as a problem in which every letter that may change is unknown.
    Problem problem_;
    Vocabulary vocabulary_;
    std::vector<Square> squares_;
    std::vector<bool> isFinished_;
    StemFinder stems_;
    std::vector<Standing> standing_;
    int target_ = none;

    /// The target, then each finished entry in which a letter has changed.
    std::vector<int> broken_;
    /// Each entry's new word, once it has one.
    std::vector<int> chosen_;
    std::optional<Alternative> best_;
    int bestWeakest_ = 0;
};

} // namespace cwh
