#pragma once

#include "print/galley.h"
#include "print/layout.h"

namespace cwh {

/// Columns of one width across an area, which begin below the grid where it is in their way.
struct Columns {
    static constexpr double gutter = 13 * point;

    QRectF area;
    int count = 1;
    QRectF grid;
    /// Whether each section begins a column.
    bool sectionsApart = false;
    /// Whether a column may run beside the grid, if there is room.
    bool besideGrid = false;

    double width() const { return (area.width() + gutter) / count - gutter; }
    /// Of so many columns side by side.
    double span(int columns) const { return columns * (width() + gutter) - gutter; }
    QRectF column(int index) const;
};

/// Whether all the slugs have room.
bool holds(const Columns& columns, std::span<const Slug> slugs);
/// Puts on the page what has room, and returns how many slugs that is. If all have, the columns end level.
std::size_t pour(const Columns& columns, std::span<const Slug> slugs, Page& page);

} // namespace cwh
