#pragma once

#include "board/grid.h"

#include <QRectF>

#include <algorithm>
#include <cmath>
#include <optional>

namespace cwh {

/// The positions of a grid's square cells in a view.
class GridGeometry {
public:
    /// Cells are a whole number of `unit`s wide, so that lines fall on device pixels.
    GridGeometry(const Grid& grid, QPointF corner, double side, double unit)
        : unit_(unit), side_(std::max(unit, snapped(side))), count_(grid.width(), grid.height()),
          bounds_(QPointF(snapped(corner.x()), snapped(corner.y())), QSizeF(count_) * side_) {}

    double unit() const { return unit_; }
    double side() const { return side_; }
    const QRectF& bounds() const { return bounds_; }
    double snapped(double length) const {
        // A length that is already whole must stay so, whatever the rounding of the division.
        constexpr double slack = 1e-6;
        return std::floor(length / unit_ + slack) * unit_;
    }

    QRectF rectOf(Position at) const {
        return {bounds_.left() + at.col * side_, bounds_.top() + at.row * side_, side_, side_};
    }

    Position nearestCell(QPointF point) const {
        const QPointF offset = (point - bounds_.topLeft()) / side_;
        return {std::clamp(static_cast<int>(offset.y()), 0, count_.height() - 1),
                std::clamp(static_cast<int>(offset.x()), 0, count_.width() - 1)};
    }

    std::optional<Position> cellAt(QPointF point) const {
        return bounds_.contains(point) ? std::optional(nearestCell(point)) : std::nullopt;
    }

    /// The cells that meet an area, row by row.
    std::vector<Position> cellsIn(const QRectF& area) const {
        const Position first = nearestCell(area.topLeft());
        const Position last = nearestCell(area.bottomRight());
        std::vector<Position> cells;
        for (int row = first.row; row <= last.row; ++row)
            for (int col = first.col; col <= last.col; ++col)
                cells.push_back({row, col});
        return cells;
    }

private:
    double unit_;
    double side_;
    QSize count_;
    QRectF bounds_;
};

} // namespace cwh
