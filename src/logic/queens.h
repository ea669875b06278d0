#pragma once

#include <climits>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace cwh {

/// Each column's zero-based row, or noQueen. The text form counts from 1.
using Queens = std::vector<int>;

inline constexpr int noQueen = -1;
inline constexpr int maxQueens = 1'000'000;
/// To count or list, a column's rows must fit in one RowSet.
inline constexpr int maxCountedQueens = 32;

/// A bit for each row of a column.
using RowSet = std::uint32_t;

constexpr RowSet allRows(int n) {
    return ~RowSet{0} >> (maxCountedQueens - n);
}

/// Throws unless `n` is from 1 to `limit`.
void checkBoardSize(int n, int limit);

/// Reads "[2,4,1,3]". The brackets are optional, and spaces may stand for commas. Throws unless every
/// column has a row on the board.
Queens parseQueens(std::string_view text);
/// An empty column is written "_".
std::string queensText(const Queens& queens);

struct Attack {
    enum class Line : std::uint8_t { Row, Difference, Sum };

    /// Columns from 0, the left one first.
    int first;
    int second;
    Line line;
    /// The row, X−Y or X+Y, where X is the column and Y the row, both from 1.
    int value;

    bool operator==(const Attack&) const = default;
};

/// Whether the queens of two columns share a line; `first` is left of `second`.
std::optional<Attack> attackBetween(const Queens& queens, int first, int second);
/// The pairs that share a line, by first and then second column, in time linear in the board and the result.
std::vector<Attack> attacks(const Queens& queens, int limit = INT_MAX);

/// On a small board, the first solution in lexicographic order. Absent for 2 and 3; throws above maxQueens.
std::optional<Queens> oneSolution(int n);

} // namespace cwh
