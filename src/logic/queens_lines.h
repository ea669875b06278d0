#pragma once

#include "logic/queens.h"

namespace cwh {

struct QueenSquare {
    int column;
    int row;

    bool operator==(const QueenSquare&) const = default;
};

/// A quarter turn of a board of side `n`.
constexpr QueenSquare turned(QueenSquare square, int n) {
    return {n - 1 - square.row, square.column};
}

/// Queens that do not attack each other, with the rows and diagonals that they occupy.
class PeacefulQueens {
public:
    explicit PeacefulQueens(int n) : n_(n), queens_(n, noQueen), held_(5 * n) {}

    /// Absent if two of the queens attack each other.
    static std::optional<PeacefulQueens> from(const Queens& queens) {
        PeacefulQueens board(static_cast<int>(queens.size()));
        for (int column = 0; column < board.n_; ++column)
            if (queens[column] != noQueen && !board.tryPlace({column, queens[column]}))
                return std::nullopt;
        return board;
    }

    int size() const { return n_; }
    const Queens& queens() const { return queens_; }
    bool hasColumn(int column) const { return queens_[column] != noQueen; }
    bool hasRow(int row) const { return held_[row]; }
    bool has(QueenSquare square) const { return queens_[square.column] == square.row; }

    bool isOpen(QueenSquare square) const {
        return !hasColumn(square.column) &&
               !(held_[square.row] | held_[sum(square)] | held_[difference(square)]);
    }

    /// False, with nothing changed, unless the square is open.
    bool tryPlace(QueenSquare square) {
        if (!isOpen(square))
            return false;
        queens_[square.column] = square.row;
        hold(square, true);
        return true;
    }

    void remove(QueenSquare square) {
        queens_[square.column] = noQueen;
        hold(square, false);
    }

private:
    int sum(QueenSquare square) const { return n_ + square.column + square.row; }
    int difference(QueenSquare square) const { return 4 * n_ + square.column - square.row; }
    void hold(QueenSquare square, bool held) {
        held_[square.row] = held_[sum(square)] = held_[difference(square)] = held;
    }

    int n_;
    Queens queens_;
    /// The n rows, then 2n places for each kind of diagonal.
    std::vector<std::uint8_t> held_;
};

} // namespace cwh
