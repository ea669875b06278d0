// Depth-first search over bitboards, sixteen branches at a time: each vector lane holds a position, and one
// sweep propagates in them all. Proving a solution unique visits the whole tree, so no lane's work is wasted.
// A search that runs long starts again with other guesses and a larger budget, since on a sparse grid a few
// poor guesses can hide a small contradiction behind millions of positions.
#include "logic/sudoku_solver.h"

#include "base/simd.h"
#include "logic/sudoku_solver_guess.h"
#include "logic/sudoku_solver_sweep.h"

#include <optional>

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

class LaneSearch {
public:
    /// The first attempt, number 0, guesses for speed, and later ones for variety.
    LaneSearch(const Position& start, int attempt) : random_(attempt), varied_(attempt > 0) { put(start); }

    /// Gives nothing if the guesses run out.
    std::optional<SudokuAnswer> run(std::int64_t guessBudget) {
        while (busy_ != 0 && answer_.count != Solutions::Several) {
            if (guesses_ > guessBudget)
                return std::nullopt;
            step();
        }
        return answer_;
    }

private:
    void step() {
        const Sweep swept = sweep(lanes_);
        busy_ &= ~lanesWhere(swept.contradicted);
        for (LaneSet stuck = busy_ & ~lanesWhere(swept.advanced); stuck != 0; stuck &= stuck - 1)
            settle(std::countr_zero(stuck), swept.tally);
        for (; busy_ != everyLane && !waiting_.empty(); waiting_.pop_back())
            put(waiting_.back());
    }

    /// Records the lane's solution, or else splits its position.
    void settle(int lane, const Tally& tally) {
        Position position = positionIn(lane);
        const CellSet undecided = cellsIn(tally.two, lane);
        if (undecided == CellSet{}) {
            record(gridOf(position));
            busy_ &= ~(1U << lane);
            return;
        }
        const Guess guess = choose(position, undecided, cellsIn(tally.three, lane));
        ++guesses_;
        for (int digit = 0; digit < side; ++digit)
            lanes_[digit][guess.band][lane] &= ~guess.cell;
        lanes_[guess.digit][guess.band][lane] |= guess.cell;
        position[guess.digit][guess.band] &= ~guess.cell;
        if (busy_ == everyLane)
            waiting_.push_back(position);
        else
            put(position);
    }

    Guess choose(const Position& position, const CellSet& undecided, const CellSet& crowded) {
        const CellSet pairs{undecided[0] & ~crowded[0], undecided[1] & ~crowded[1], undecided[2] & ~crowded[2]};
        if (pairs == CellSet{} || (varied_ && random_.chance(0.75F)))
            return guessInUnit(position, undecided, random_);
        return guessInPair(position, pairs, undecided);
    }

    void record(const Sudoku& solution) {
        const bool isFirst = answer_.count == Solutions::None;
        (isFirst ? answer_.first : answer_.second) = solution;
        answer_.count = isFirst ? Solutions::One : Solutions::Several;
    }

    static CellSet cellsIn(const Cells<Lanes>& cells, int lane) {
        return {cells[0][lane], cells[1][lane], cells[2][lane]};
    }

    Position positionIn(int lane) const {
        Position position;
#pragma GCC unroll 9
        for (int digit = 0; digit < side; ++digit)
            position[digit] = cellsIn(lanes_[digit], lane);
        return position;
    }

    /// Into an idle lane. Whole vectors are written, since the sweep would stall on reading a patched one.
    void put(const Position& position) {
        const int lane = std::countr_one(busy_);
        busy_ |= 1U << lane;
        Lanes chosen{};
        chosen[lane] = wholeBand;
#pragma GCC unroll 9
        for (int digit = 0; digit < side; ++digit)
#pragma GCC unroll 3
            for (int band = 0; band < bandCount; ++band)
                lanes_[digit][band] = (lanes_[digit][band] & ~chosen) | (position[digit][band] & chosen);
    }

    Candidates<Lanes> lanes_{};
    std::vector<Position> waiting_;
    std::int64_t guesses_ = 0;
    Random random_;
    LaneSet busy_ = 0;
    bool varied_;
    SudokuAnswer answer_;
};

SudokuAnswer searchWithRestarts(const Sudoku& puzzle) {
    const Position start = positionOf(puzzle);
    std::int64_t budget = firstGuessBudget;
    for (int attempt = 0;; ++attempt, budget += budget / 8)
        if (const std::optional<SudokuAnswer> answer = LaneSearch(start, attempt).run(budget))
            return *answer;
}

[[gnu::flatten]] CWH_VECTORIZED SudokuAnswer searchWithWidestVectors(const Sudoku& puzzle) noexcept {
    return searchWithRestarts(puzzle);
}

} // namespace
} // namespace bands

SudokuAnswer solveSudoku(const Sudoku& puzzle) {
    return bands::searchWithWidestVectors(puzzle);
}

SudokuAnswer solveSudokuPortably(const Sudoku& puzzle) {
    return bands::searchWithRestarts(puzzle);
}

} // namespace cwh
