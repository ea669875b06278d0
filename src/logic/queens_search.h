#pragma once

#include "logic/queens.h"
#include "logic/search.h"

namespace cwh {

/// A step-by-step search for every solution, in lexicographic order. No step allocates.
class QueensSearch : public Search {
public:
    /// After a Reject it includes the rejected queen.
    const Queens& board() const { return board_; }
    /// Present only after a Reject.
    std::optional<Attack> reason() const { return reason_; }

protected:
    explicit QueensSearch(int n) : board_(n, noQueen) {}

    Queens board_;
    std::optional<Attack> reason_;
};

/// Tries each row of a column in turn, and takes a queen back when the next column has none left.
std::unique_ptr<QueensSearch> backtrackingQueens(int n);
/// Places each whole permutation of the rows in one step, and rejects or accepts it in the next.
std::unique_ptr<QueensSearch> permutationQueens(int n);

} // namespace cwh
