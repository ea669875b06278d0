#pragma once

#include "logic/sudoku.h"

#include <optional>

// The 27 units of a sudoku: rows are 0 to 8, columns 9 to 17 and boxes 18 to 26.
namespace cwh::units {

inline constexpr int side = 9;
inline constexpr int boxSide = 3;
inline constexpr int firstRow = 0;
inline constexpr int firstColumn = side;
inline constexpr int firstBox = 2 * side;
inline constexpr int count = 3 * side;
/// The number of other cells in a cell's row, column and box.
inline constexpr int peerCount = 20;

constexpr int rowOf(int cell) {
    return firstRow + cell / side;
}
constexpr int columnOf(int cell) {
    return firstColumn + cell % side;
}
constexpr int boxOf(int cell) {
    return firstBox + cell / side / boxSide * boxSide + cell % side / boxSide;
}
constexpr std::array<int, 3> around(int cell) {
    return {rowOf(cell), columnOf(cell), boxOf(cell)};
}

/// The first of the row, column and box that holds both cells.
constexpr std::optional<int> shared(int a, int b) {
    for (const auto unitOf : {rowOf, columnOf, boxOf})
        if (unitOf(a) == unitOf(b))
            return unitOf(a);
    return std::nullopt;
}

constexpr bool sees(int a, int b) {
    return a != b && shared(a, b);
}

/// Each unit's cells, in reading order.
inline constexpr auto cells = [] {
    std::array<std::array<std::uint8_t, side>, count> table{};
    std::array<int, count> filled{};
    for (int cell = 0; cell < sudokuCells; ++cell)
        for (const int unit : around(cell))
            table[unit][filled[unit]++] = cell;
    return table;
}();

/// The cells that each cell sees.
inline constexpr auto peers = [] {
    std::array<std::array<std::uint8_t, peerCount>, sudokuCells> table{};
    for (int cell = 0; cell < sudokuCells; ++cell)
        for (int other = 0, filled = 0; other < sudokuCells; ++other)
            if (sees(cell, other))
                table[cell][filled++] = other;
    return table;
}();

SudokuCells regionOf(int unit);
/// "row 3", "column 5", "the top left box".
std::string name(int unit);
/// "r3c5".
std::string cellName(int cell);

} // namespace cwh::units
