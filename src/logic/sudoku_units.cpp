#include "logic/sudoku_units.h"

#include <fmt/format.h>

namespace cwh::units {

SudokuCells regionOf(int unit) {
    SudokuCells region;
    for (const int cell : cells[unit])
        region.set(cell);
    return region;
}

std::string name(int unit) {
    static constexpr std::array boxNames{"top left",    "top middle",    "top right",
                                         "middle left", "centre",        "middle right",
                                         "bottom left", "bottom middle", "bottom right"};
    if (unit >= firstBox)
        return fmt::format("the {} box", boxNames[unit - firstBox]);
    return fmt::format("{} {}", unit < firstColumn ? "row" : "column", unit % side + 1);
}

std::string cellName(int cell) {
    return fmt::format("r{}c{}", cell / side + 1, cell % side + 1);
}

} // namespace cwh::units
