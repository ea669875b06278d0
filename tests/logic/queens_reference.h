#pragma once

#include "base/random.h"
#include "logic/queens.h"

#include <algorithm>
#include <cstdlib>
#include <numeric>

// Slow, simple reference implementations of the queens engines.
namespace cwh::test {

inline bool queensClash(const Queens& board, int left, int right) {
    const int rise = std::abs(board[left] - board[right]);
    return board[left] != noQueen && board[right] != noQueen && (rise == 0 || rise == right - left);
}

inline bool isQueensSolution(const Queens& board) {
    const int n = std::ssize(board);
    for (int right = 0; right < n; ++right) {
        if (board[right] < 0 || board[right] >= n)
            return false;
        for (int left = 0; left < right; ++left)
            if (queensClash(board, left, right))
                return false;
    }
    return true;
}

inline std::vector<Queens> solutionsByTrial(int n) {
    Queens board(n);
    std::iota(board.begin(), board.end(), 0);
    std::vector<Queens> solutions;
    do {
        if (isQueensSolution(board))
            solutions.push_back(board);
    } while (std::ranges::next_permutation(board).found);
    return solutions;
}

inline bool keepsQueens(const Queens& solution, const Queens& partial) {
    return std::ranges::equal(solution, partial,
                              [](int row, int given) { return given == noQueen || given == row; });
}

/// The queens may attack each other.
inline Queens scatteredQueens(int n, int atMost, Random& random) {
    Queens board(n, noQueen);
    for (int left = random.between(0, atMost); left > 0; --left)
        board[random.below(n)] = random.below(n);
    return board;
}

} // namespace cwh::test
