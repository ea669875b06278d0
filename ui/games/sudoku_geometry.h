#pragma once

#include "logic/sudoku_units.h"

#include <QRect>

#include <algorithm>

namespace cwh {

/// The positions of the cells when the board is centred in an area at the largest size that fits.
class SudokuGeometry {
public:
    /// The room above and to the left for the numbers of columns and rows.
    static constexpr int gutter = 18;

    explicit SudokuGeometry(QRect area) {
        area.adjust(gutter, gutter, -2, -2);
        cellSize_ = std::max(1, std::min(area.width(), area.height()) / units::side);
        board_.setSize(QSize(cellSize_, cellSize_) * units::side);
        board_.moveCenter(area.center());
    }

    int cellSize() const { return cellSize_; }
    QRect board() const { return board_; }

    QRect cellRect(int cell) const {
        const QPoint place(cell % units::side, cell / units::side);
        return {board_.topLeft() + place * cellSize_, QSize(cellSize_, cellSize_)};
    }

    std::optional<int> cellAt(QPoint point) const {
        if (!board_.contains(point))
            return std::nullopt;
        const QPoint offset = point - board_.topLeft();
        return offset.y() / cellSize_ * units::side + offset.x() / cellSize_;
    }

private:
    int cellSize_ = 1;
    QRect board_;
};

} // namespace cwh
