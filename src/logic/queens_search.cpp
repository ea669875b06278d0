// Backtracking, and generate-and-test over permutations, each as a state machine.
#include "logic/queens_search.h"

#include "logic/choices.h"

#include <utility>

namespace cwh {
namespace {

std::optional<Attack> attackFromLeft(const Queens& board, int column) {
    for (int earlier = 0; earlier < column; ++earlier)
        if (const std::optional<Attack> attack = attackBetween(board, earlier, column))
            return attack;
    return std::nullopt;
}

class BacktrackingQueens final : public QueensSearch {
public:
    explicit BacktrackingQueens(int n) : QueensSearch(n) {}
    std::unique_ptr<Search> clone() const override { return std::make_unique<BacktrackingQueens>(*this); }

private:
    std::optional<StepKind> step() override {
        const int n = std::ssize(board_);
        if (column_ == n)
            return lastStep() == StepKind::Solved ? takeBack() : StepKind::Solved;
        if (nextRow_ < n)
            return tryNextRow();
        if (column_ == 0)
            return std::nullopt;
        board_[column_] = noQueen;
        return takeBack();
    }

    StepKind tryNextRow() {
        board_[column_] = nextRow_++;
        reason_ = attackFromLeft(board_, column_);
        if (reason_)
            return StepKind::Reject;
        ++column_;
        nextRow_ = 0;
        return StepKind::Place;
    }

    StepKind takeBack() {
        reason_.reset();
        nextRow_ = std::exchange(board_[--column_], noQueen) + 1;
        return StepKind::TakeBack;
    }

    int column_ = 0;
    int nextRow_ = 0;
};

class PermutationQueens final : public QueensSearch {
public:
    explicit PermutationQueens(int n) : QueensSearch(n), rows_(n) {}
    std::unique_ptr<Search> clone() const override { return std::make_unique<PermutationQueens>(*this); }

private:
    std::optional<StepKind> step() override {
        if (lastStep() == StepKind::Place)
            return judge();
        if (lastStep() && !rows_.next())
            return std::nullopt;
        board_ = rows_.chosen();
        reason_.reset();
        return StepKind::Place;
    }

    StepKind judge() {
        for (int column = 1; column < std::ssize(board_) && !reason_; ++column)
            reason_ = attackFromLeft(board_, column);
        return reason_ ? StepKind::Reject : StepKind::Solved;
    }

    Permutations rows_;
};

} // namespace

std::unique_ptr<QueensSearch> backtrackingQueens(int n) {
    checkBoardSize(n, maxQueens);
    return std::make_unique<BacktrackingQueens>(n);
}

std::unique_ptr<QueensSearch> permutationQueens(int n) {
    checkBoardSize(n, maxQueens);
    return std::make_unique<PermutationQueens>(n);
}

} // namespace cwh
