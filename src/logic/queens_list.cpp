// Backtracking column by column, with the attacked rows of a column in bit sets.
#include "logic/queens_list.h"

#include "base/error.h"

#include <algorithm>
#include <array>
#include <bit>
#include <span>

namespace cwh {
namespace {

/// Whether a mirror image of `source`, or `source` itself, comes before `solution`.
bool someMirrorPrecedes(std::array<int, maxCountedQueens> source, const Queens& solution) {
    const int n = std::ssize(solution);
    const std::span image(source.data(), n);
    for (int flip = 0; flip < 4; ++flip) {
        if (flip % 2 == 0)
            std::ranges::reverse(image);
        else
            std::ranges::transform(image, image.begin(), [n](int row) { return n - 1 - row; });
        if (std::ranges::lexicographical_compare(image, solution))
            return true;
    }
    return false;
}

bool isLeastImage(const Queens& solution) {
    std::array<int, maxCountedQueens> upright{};
    std::array<int, maxCountedQueens> transposed{};
    for (int column = 0; column < std::ssize(solution); ++column) {
        upright[column] = solution[column];
        transposed[solution[column]] = column;
    }
    return !someMirrorPrecedes(upright, solution) && !someMirrorPrecedes(transposed, solution);
}

struct SolutionLister {
    int n;
    bool uniqueOnly;
    const Queens& after;
    std::stop_token stop;
    const std::function<bool(const Queens&)>& visit;
    Queens board = Queens(n);

    /// `resuming` says that the columns so far equal those of `after`. False ends the listing.
    bool extend(int column, RowSet freeRows, RowSet rising, RowSet falling, bool resuming) {
        if (column == n)
            return resuming || (uniqueOnly && !isLeastImage(board)) || visit(board);
        if (stop.stop_requested())
            return false;
        RowSet open = freeRows & ~(rising | falling);
        if (resuming)
            open &= ~RowSet{0} << after[column];
        if (uniqueOnly && column == 0) // The other half holds mirror images.
            open &= allRows((n + 1) / 2);
        for (; open != 0; open &= open - 1) {
            const RowSet row = open & -open;
            board[column] = std::countr_zero(open);
            if (!extend(column + 1, freeRows ^ row, (rising | row) << 1, (falling | row) >> 1,
                        resuming && board[column] == after[column]))
                return false;
        }
        return true;
    }
};

} // namespace

void listQueens(int n, bool uniqueOnly, const Queens& after, std::stop_token stop,
                const std::function<bool(const Queens&)>& visit) {
    checkBoardSize(n, maxCountedQueens);
    const auto onBoard = [n](int row) { return row >= 0 && row < n; };
    if (!after.empty() && (std::ssize(after) != n || !std::ranges::all_of(after, onBoard)))
        fail("{} is not a full board of {} queens", queensText(after), n);
    SolutionLister{n, uniqueOnly, after, std::move(stop), visit}.extend(0, allRows(n), 0, 0, !after.empty());
}

} // namespace cwh
