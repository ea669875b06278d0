// Backtracking on the row or column with the fewest open squares. An early mistake can be very costly, so the
// search restarts in a new random order, with a budget that grows until one run can exhaust the tree.
#include "base/random.h"
#include "logic/queens_count.h"
#include "logic/queens_lines.h"

#include <algorithm>

namespace cwh {
namespace {

class QueensCompleter {
public:
    QueensCompleter(PeacefulQueens board, std::stop_token stop)
        : board_(std::move(board)), stop_(std::move(stop)) {}

    std::optional<Queens> run() {
        for (std::int64_t budget = 2 * board_.size(); !stop_.stop_requested(); budget += budget / 4 + 1) {
            placementsLeft_ = budget;
            if (extend())
                return board_.queens();
            if (placementsLeft_ >= 0)
                break;
        }
        return std::nullopt;
    }

private:
    bool extend() {
        if (std::ranges::count(board_.queens(), noQueen) == 0)
            return true;
        std::vector<QueenSquare> choices = tightestLine();
        random_.shuffle(choices);
        return std::ranges::any_of(choices, [this](QueenSquare square) { return extendThrough(square); });
    }

    bool extendThrough(QueenSquare square) {
        if (--placementsLeft_ < 0 || !board_.tryPlace(square))
            return false;
        if (extend())
            return true;
        board_.remove(square);
        return false;
    }

    /// The open squares of the empty row or column that has the fewest; none if stopped.
    std::vector<QueenSquare> tightestLine() const {
        const int n = board_.size();
        std::vector<int> open(2 * n); // For the columns, then for the rows.
        for (int line = 0; line < n; ++line) {
            open[line] = board_.hasColumn(line) ? INT_MAX : 0;
            open[n + line] = board_.hasRow(line) ? INT_MAX : 0;
        }
        for (int column = 0; column < n; ++column) {
            if (stop_.stop_requested())
                return {};
            for (int row = 0; row < n && !board_.hasColumn(column); ++row) {
                const int isOpen = board_.isOpen({column, row});
                open[column] += isOpen;
                open[n + row] += isOpen;
            }
        }
        const int line = std::ranges::min_element(open) - open.begin();
        std::vector<QueenSquare> squares;
        for (int along = 0; along < n; ++along) {
            const QueenSquare square = line < n ? QueenSquare{line, along} : QueenSquare{along, line - n};
            if (board_.isOpen(square))
                squares.push_back(square);
        }
        return squares;
    }

    PeacefulQueens board_;
    std::stop_token stop_;
    Random random_{1};
    std::int64_t placementsLeft_ = 0;
};

} // namespace

std::optional<Queens> completeQueens(const Queens& partial, const std::stop_token& stop) {
    const int n = std::ssize(partial);
    if (std::ranges::count(partial, noQueen) == n)
        return oneSolution(n);
    std::optional<PeacefulQueens> board = PeacefulQueens::from(partial);
    return board ? QueensCompleter(std::move(*board), stop).run() : std::nullopt;
}

} // namespace cwh
