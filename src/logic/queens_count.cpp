// Every solution has a queen on each of the board's four sides. Those are placed first, in only one of each
// border's eight rotations and reflections, which saves nearly seven eighths of the search and splits the
// rest into thousands of tasks. Burnside's lemma then gives the number of unique solutions from the few that
// are invariant under a rotation.
#include "logic/queens_count.h"

#include "base/parallel.h"
#include "logic/queens_batch.h"

#include <algorithm>
#include <atomic>
#include <chrono>

namespace cwh {
namespace {

constexpr int boardSides = 4;
constexpr int boardSymmetries = 8;

/// How far along each side its queen stands, going round the board. A queen in a corner serves two sides.
using BorderQueens = std::array<int, boardSides>;

struct BorderTask {
    BorderQueens border;
    /// How many distinct borders it represents by symmetry.
    int images;
};

BorderQueens turnedBorder(const BorderQueens& border) {
    return {border[3], border[0], border[1], border[2]};
}

BorderQueens mirroredBorder(const BorderQueens& border, int n) {
    return {n - 1 - border[0], n - 1 - border[3], n - 1 - border[2], n - 1 - border[1]};
}

/// Absent unless the border is the smallest of its rotations and reflections.
std::optional<BorderTask> taskFor(const BorderQueens& border, int n) {
    int unchanged = 0;
    for (BorderQueens image : {border, mirroredBorder(border, n)}) {
        for (int turn = 0; turn < boardSides; ++turn, image = turnedBorder(image)) {
            if (image < border)
                return std::nullopt;
            unchanged += image == border;
        }
    }
    return BorderTask{border, boardSymmetries / unchanged};
}

std::vector<BorderTask> borderTasks(int n) {
    std::vector<BorderTask> tasks;
    for (int first = 0; first < n; ++first)
        for (int second = first; second < n - first; ++second)
            for (int third = first; third < n - first; ++third)
                for (int fourth = first; fourth < n - first; ++fourth)
                    if (const std::optional<BorderTask> task = taskFor({first, second, third, fourth}, n))
                        tasks.push_back(*task);
    return tasks;
}

QueenSquare turnedBy(int quarters, QueenSquare square, int n) {
    for (int turn = 0; turn < quarters; ++turn)
        square = turned(square, n);
    return square;
}

/// Absent if the queens attack each other.
std::optional<PeacefulQueens> boardWith(const BorderQueens& border, int n) {
    PeacefulQueens board(n);
    for (int side = 0; side < boardSides; ++side) {
        const QueenSquare square = turnedBy(side, {border[side], 0}, n);
        if (!board.has(square) && !board.tryPlace(square))
            return std::nullopt;
    }
    return board;
}

/// Counts the completions that are invariant under a rotation. The board must be invariant under it too.
struct SymmetricCounter {
    PeacefulQueens board;
    int quarters;
    const std::stop_token& stop;

    std::uint64_t count() {
        const int column = std::ranges::find(board.queens(), noQueen) - board.queens().begin();
        if (column == board.size())
            return 1;
        std::uint64_t total = 0;
        for (int row = 0; row < board.size() && !stop.stop_requested(); ++row)
            total += countWithOrbit({column, row});
        return total;
    }

    /// Places a queen and all its images under the rotation.
    std::uint64_t countWithOrbit(QueenSquare square) {
        if (!board.tryPlace(square))
            return 0;
        const QueenSquare image = turnedBy(quarters, square, board.size());
        const std::uint64_t total = board.has(image) ? count() : countWithOrbit(image);
        board.remove(square);
        return total;
    }
};

class QueensCensus {
public:
    QueensCensus(int n, std::stop_token stop) : n_(n), stop_(std::move(stop)), tasks_(borderTasks(n)) {}

    /// Takes tasks until none is left. May run on any number of threads.
    void work(const std::function<void(double)>& progress) {
        using Clock = std::chrono::steady_clock;
        constexpr std::chrono::milliseconds reportInterval{100};
        CompletionCounter counter(stop_);
        Clock::time_point reported = Clock::now();
        for (std::size_t index = next_++; index < tasks_.size() && !stop_.stop_requested(); index = next_++) {
            if (progress && Clock::now() - reported >= reportInterval) {
                progress(static_cast<double>(index) / static_cast<double>(tasks_.size()));
                reported = Clock::now();
            }
            count(tasks_[index], counter);
        }
    }

    /// No solution is invariant under a reflection, except for n = 1.
    QueensCount result() const {
        return {all_, n_ == 1 ? all_.load() : (all_ + keptByTurns_) / boardSymmetries};
    }

private:
    void count(const BorderTask& task, CompletionCounter& counter) {
        const std::optional<PeacefulQueens> board = boardWith(task.border, n_);
        if (!board)
            return;
        all_ += task.images * counter.count(*board);
        BorderQueens image = task.border;
        for (int quarters = 1; quarters < boardSides; ++quarters) {
            image = turnedBorder(image);
            if (image == task.border)
                keptByTurns_ += task.images * SymmetricCounter{*board, quarters, stop_}.count();
        }
    }

    int n_;
    std::stop_token stop_;
    std::vector<BorderTask> tasks_;
    std::atomic<std::size_t> next_ = 0;
    std::atomic<std::uint64_t> all_ = 0;
    /// Solutions invariant under a rotation, summed over the three rotations.
    std::atomic<std::uint64_t> keptByTurns_ = 0;
};

} // namespace

std::optional<QueensCount> countQueens(int n, int threads, const std::stop_token& stop,
                                       const std::function<void(double)>& progress) {
    checkBoardSize(n, maxCountedQueens);
    QueensCensus census(n, stop);
    runOnThreads(std::min(threads, availableThreads()),
                 [&](int thread) { census.work(thread == 0 ? progress : nullptr); });
    return stop.stop_requested() ? std::nullopt : std::optional(census.result());
}

std::optional<std::uint64_t> countCompletions(const Queens& partial, const std::stop_token& stop) {
    checkBoardSize(static_cast<int>(partial.size()), maxCountedQueens);
    const std::optional<PeacefulQueens> board = PeacefulQueens::from(partial);
    const std::uint64_t count = board ? CompletionCounter(stop).count(*board) : 0;
    return stop.stop_requested() ? std::nullopt : std::optional(count);
}

} // namespace cwh
