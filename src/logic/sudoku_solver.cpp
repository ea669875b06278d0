// Depth-first search over bitboards, sixteen positions at a time: each vector lane holds one, and a sweep
// propagates in all of them. The lanes take branches of a hard puzzle, or else further puzzles. Proving a
// solution unique visits the whole tree, so no lane's work is wasted. A long search restarts with different
// guesses and a larger budget, since on a sparse grid a few poor guesses can hide a small contradiction
// behind millions of positions.
#include "logic/sudoku_solver.h"

#include "base/simd.h"
#include "logic/sudoku_solver_guess.h"
#include "logic/sudoku_solver_sweep.h"

#include <algorithm>

namespace cwh {
namespace bands {
namespace {

/// Enough for the hardest proper puzzles.
constexpr std::int64_t firstGuessBudget = 4000;

/// A bit for each lane.
using LaneSet = std::uint32_t;
constexpr LaneSet everyLane = (1U << laneCount) - 1;

LaneSet lanesWhere(const Lanes& flag) {
    LaneSet lanes = 0;
    for (int lane = 0; lane < laneCount; ++lane)
        lanes |= static_cast<LaneSet>(flag[lane] != 0) << lane;
    return lanes;
}

Position positionOf(const Sudoku& puzzle) {
    std::array<CellSet, side + 1> holding{};
    for (int band = 0; band < bandCount; ++band)
        for (int place = 0; place < bandCells; ++place)
            holding[puzzle[band * bandCells + place]][band] |= 1U << place;
    Position position;
    for (int digit = 0; digit < side; ++digit)
        for (int band = 0; band < bandCount; ++band)
            position[digit][band] = holding[0][band] | holding[digit + 1][band];
    return position;
}

Sudoku gridOf(const Position& solved) {
    Sudoku grid{};
    for (int digit = 0; digit < side; ++digit)
        for (int band = 0; band < bandCount; ++band)
            for (std::uint32_t left = solved[digit][band]; left != 0; left &= left - 1)
                grid[band * bandCells + std::countr_zero(left)] = static_cast<std::uint8_t>(digit + 1);
    return grid;
}

CellSet cellsIn(const Cells<Lanes>& cells, int lane) {
    return {cells[0][lane], cells[1][lane], cells[2][lane]};
}

Position positionIn(const Candidates<Lanes>& lanes, int lane) {
    Position position;
#pragma GCC unroll 9
    for (int digit = 0; digit < side; ++digit)
        position[digit] = cellsIn(lanes[digit], lane);
    return position;
}

/// Writes whole vectors, since the next sweep would stall loading one that was only partly written.
void setLane(Candidates<Lanes>& lanes, int lane, const Position& position) {
    Lanes chosen{};
    chosen[lane] = wholeBand;
#pragma GCC unroll 9
    for (int digit = 0; digit < side; ++digit)
#pragma GCC unroll 3
        for (int band = 0; band < bandCount; ++band)
            lanes[digit][band] = (lanes[digit][band] & ~chosen) | (position[digit][band] & chosen);
}

class LaneSearch {
public:
    /// Attempt 0 picks its guesses for speed; later attempts randomise them.
    LaneSearch(std::span<const Sudoku> puzzles, std::span<SudokuAnswer> answers, int attempt,
               std::int64_t guessBudget)
        : puzzles_(puzzles), answers_(answers), guessesLeft_(puzzles.size(), guessBudget), random_(attempt),
          varied_(attempt > 0) {
        std::ranges::fill(answers, SudokuAnswer{});
    }

    void run() {
        for (feedLanes(); busy_ != 0; feedLanes()) {
            const Sweep swept = sweep(lanes_);
            busy_ &= ~lanesWhere(swept.contradicted);
            for (LaneSet stuck = busy_ & ~lanesWhere(swept.advanced); stuck != 0; stuck &= stuck - 1)
                settle(std::countr_zero(stuck), swept.tally);
        }
    }

    /// If true, the puzzle's answer is unreliable.
    bool ranOutOfGuesses(std::size_t puzzle) const { return guessesLeft_[puzzle] == 0; }

private:
    struct Branch {
        Position position;
        std::size_t puzzle;
    };

    bool isOver(std::size_t puzzle) const {
        return ranOutOfGuesses(puzzle) || answers_[puzzle].count == Solutions::Several;
    }

    void feedLanes() {
        for (; busy_ != everyLane && !waiting_.empty(); waiting_.pop_back())
            if (!isOver(waiting_.back().puzzle))
                put(waiting_.back().position, waiting_.back().puzzle);
        for (; busy_ != everyLane && started_ < puzzles_.size(); ++started_)
            put(positionOf(puzzles_[started_]), started_);
    }

    /// Records the lane's solution, or else branches on a guess.
    void settle(int lane, const Tally& tally) {
        const std::size_t puzzle = puzzleIn_[lane];
        if (isOver(puzzle)) {
            busy_ &= ~(1U << lane);
            return;
        }
        Position position = positionIn(lanes_, lane);
        const CellSet undecided = cellsIn(tally.two, lane);
        if (undecided == CellSet{}) {
            record(gridOf(position), answers_[puzzle]);
            busy_ &= ~(1U << lane);
            return;
        }
        const Guess guess = choose(position, undecided, cellsIn(tally.three, lane));
        --guessesLeft_[puzzle];
        for (int digit = 0; digit < side; ++digit)
            lanes_[digit][guess.band][lane] &= ~guess.cell;
        lanes_[guess.digit][guess.band][lane] |= guess.cell;
        position[guess.digit][guess.band] &= ~guess.cell;
        if (busy_ == everyLane)
            waiting_.push_back({position, puzzle});
        else
            put(position, puzzle);
    }

    Guess choose(const Position& position, const CellSet& undecided, const CellSet& crowded) {
        const CellSet pairs{undecided[0] & ~crowded[0], undecided[1] & ~crowded[1],
                            undecided[2] & ~crowded[2]};
        if (pairs == CellSet{} || (varied_ && random_.chance(0.75F)))
            return guessInUnit(position, undecided, random_);
        return guessInPair(position, pairs, undecided);
    }

    static void record(const Sudoku& solution, SudokuAnswer& answer) {
        const bool isFirst = answer.count == Solutions::None;
        (isFirst ? answer.first : answer.second) = solution;
        answer.count = isFirst ? Solutions::One : Solutions::Several;
    }

    /// Loads a position into an idle lane.
    void put(const Position& position, std::size_t puzzle) {
        const int lane = std::countr_one(busy_);
        busy_ |= 1U << lane;
        puzzleIn_[lane] = puzzle;
        setLane(lanes_, lane, position);
    }

    Candidates<Lanes> lanes_{};
    std::array<std::size_t, laneCount> puzzleIn_{};
    std::vector<Branch> waiting_;
    std::span<const Sudoku> puzzles_;
    std::span<SudokuAnswer> answers_;
    std::vector<std::int64_t> guessesLeft_;
    std::size_t started_ = 0;
    Random random_;
    LaneSet busy_ = 0;
    bool varied_;
};

void searchWithRestarts(std::span<const Sudoku> puzzles, std::span<SudokuAnswer> answers) {
    LaneSearch together(puzzles, answers, 0, firstGuessBudget);
    together.run();
    for (std::size_t puzzle = 0; puzzle < puzzles.size(); ++puzzle) {
        std::int64_t budget = firstGuessBudget;
        bool open = together.ranOutOfGuesses(puzzle);
        for (int attempt = 1; open; ++attempt) {
            budget += budget / 8;
            LaneSearch alone(puzzles.subspan(puzzle, 1), answers.subspan(puzzle, 1), attempt, budget);
            alone.run();
            open = alone.ranOutOfGuesses(0);
        }
    }
}

[[gnu::flatten]] CWH_VECTORIZED void searchWithWidestVectors(std::span<const Sudoku> puzzles,
                                                             std::span<SudokuAnswer> answers) noexcept {
    searchWithRestarts(puzzles, answers);
}

} // namespace
} // namespace bands

SudokuAnswer solveSudoku(const Sudoku& puzzle) {
    SudokuAnswer answer;
    solveSudokus({&puzzle, 1}, {&answer, 1});
    return answer;
}

void solveSudokus(std::span<const Sudoku> puzzles, std::span<SudokuAnswer> answers) {
    bands::searchWithWidestVectors(puzzles, answers);
}

void solveSudokusPortably(std::span<const Sudoku> puzzles, std::span<SudokuAnswer> answers) {
    bands::searchWithRestarts(puzzles, answers);
}

} // namespace cwh
