#pragma once

#include "board/grid.h"

#include <QRectF>

#include <cmath>
#include <optional>

namespace cwh {

/// The positions of a grid's square cells when it is centred in an area.
class GridGeometry {
public:
    /// Cells are a whole number of `unit`s wide, so that lines fall on device pixels.
    GridGeometry(const Grid& grid, const QRectF& area, double unit)
        : unit_(unit),
          side_(
              std::max(unit, snapped(std::min(area.width() / grid.width(), area.height() / grid.height())))) {
        const QSizeF size(side_ * grid.width(), side_ * grid.height());
        bounds_ = {QPointF(snapped(area.center().x() - size.width() / 2),
                           snapped(area.center().y() - size.height() / 2)),
                   size};
    }

    double unit() const { return unit_; }
    double side() const { return side_; }
    const QRectF& bounds() const { return bounds_; }
    double snapped(double length) const { return std::floor(length / unit_) * unit_; }

    QRectF rectOf(Position at) const {
        return {bounds_.left() + at.col * side_, bounds_.top() + at.row * side_, side_, side_};
    }

    std::optional<Position> cellAt(QPointF point) const {
        const QPointF offset = point - bounds_.topLeft();
        if (offset.x() < 0 || offset.y() < 0 || offset.x() >= bounds_.width() ||
            offset.y() >= bounds_.height())
            return std::nullopt;
        return Position{static_cast<int>(offset.y() / side_), static_cast<int>(offset.x() / side_)};
    }

private:
    double unit_;
    double side_;
    QRectF bounds_;
};

} // namespace cwh
