#pragma once

#include "print/galley.h"
#include "print/layout.h"

namespace cwh {

/// Equal-width columns across an area. A column that would overlap the grid starts below it.
struct Columns {
    static constexpr double gutter = 13 * point;

    QRectF area;
    int count = 1;
    QRectF grid;
    /// Whether each section starts a new column.
    bool sectionsApart = false;
    /// Whether a column may run beside the grid, if there is room.
    bool besideGrid = false;

    double width() const { return (area.width() + gutter) / count - gutter; }
    /// The width of this many adjacent columns, with their gutters.
    double span(int columns) const { return columns * (width() + gutter) - gutter; }
    QRectF column(int index) const;
};

/// Whether all the slugs fit.
bool holds(const Columns& columns, std::span<const Slug> slugs);
/// Places the slugs that fit on the page, and returns their count. If all fit, the columns are balanced.
std::size_t pour(const Columns& columns, std::span<const Slug> slugs, Page& page);
/// Adds pages of the same size as the last, each with these columns, until all the slugs are placed.
void pourOnNewPages(const Columns& columns, std::span<const Slug> slugs, std::vector<Page>& pages);
/// Starts on the last page, and goes on in as many columns across the `whole` area of new ones.
void pourOnward(const Columns& columns, const QRectF& whole, std::span<const Slug> slugs,
                std::vector<Page>& pages);

} // namespace cwh
