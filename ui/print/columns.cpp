// First-fit filling of columns, balanced by bisecting for the smallest height that fits everything.
#include "print/columns.h"

namespace cwh {
namespace {

constexpr double spaceBelowGrid = 18 * point;
constexpr double headingRule = 2 * dot;

/// The top left corner of each slug that fits.
std::vector<QPointF> placesOf(const Columns& columns, std::span<const Slug> slugs) {
    std::vector<QPointF> places;
    for (int index = 0; index < columns.count; ++index) {
        const QRectF column = columns.column(index);
        double depth = column.top();
        for (const Slug& slug : slugs.subspan(places.size())) {
            const bool atTop = depth == column.top();
            const double top = atTop ? depth : depth + slug.spaceAbove;
            if (top + slug.height > column.bottom() || (columns.sectionsApart && slug.rule && !atTop))
                break;
            places.emplace_back(column.left(), top);
            depth = top + slug.height;
        }
    }
    return places;
}

Columns levelled(Columns columns, std::span<const Slug> slugs) {
    double tooShort = 0;
    while (columns.area.height() - tooShort > point) {
        Columns trial = columns;
        trial.area.setHeight((tooShort + columns.area.height()) / 2);
        if (holds(trial, slugs))
            columns = trial;
        else
            tooShort = trial.area.height();
    }
    return columns;
}

} // namespace

QRectF Columns::column(int index) const {
    QRectF rect(area.left() + index * (width() + gutter), area.top(), width(), area.height());
    if (!grid.isEmpty() && (!besideGrid || rect.right() + gutter / 2 > grid.left()))
        rect.setTop(grid.bottom() + spaceBelowGrid);
    return rect;
}

bool holds(const Columns& columns, std::span<const Slug> slugs) {
    return placesOf(columns, slugs).size() == slugs.size();
}

std::size_t pour(const Columns& columns, std::span<const Slug> slugs, Page& page) {
    const auto places = placesOf(holds(columns, slugs) ? levelled(columns, slugs) : columns, slugs);
    for (std::size_t index = 0; index < places.size(); ++index) {
        for (TextLine line : slugs[index].lines) {
            line.at += places[index];
            page.lines.push_back(std::move(line));
        }
        if (const auto rule = slugs[index].rule)
            page.rules.emplace_back(places[index] + QPointF(0, *rule), QSizeF(columns.width(), headingRule));
    }
    return places.size();
}

void pourOnNewPages(const Columns& columns, std::span<const Slug> slugs, std::vector<Page>& pages) {
    while (!slugs.empty()) // Ends, because every slug fits on the smallest paper.
        slugs = slugs.subspan(pour(columns, slugs, pages.emplace_back(Page{pages.back().size})));
}

void pourOnward(const Columns& columns, const QRectF& whole, std::span<const Slug> slugs,
                std::vector<Page>& pages) {
    pourOnNewPages({whole, columns.count}, slugs.subspan(pour(columns, slugs, pages.back())), pages);
}

} // namespace cwh
