#pragma once

#include "print/galley.h"
#include "print/layout.h"

// What the layouts share: margins, the masthead and the foot.
namespace cwh {

inline constexpr double pageMargin = 36 * point;
inline constexpr double footRoom = 14 * point;
/// Smaller cells are hard to write in, so a second page is better.
inline constexpr double smallestCell = 18.5 * point;
inline constexpr double narrowestColumn = 135 * point;

/// A page that is filled from the top.
struct Sheet {
    Page page;
    /// The area inside the margins, and the part of it that is still free.
    QRectF whole;
    QRectF body;

    /// Throws if the paper is too small.
    explicit Sheet(QSizeF size, double margin = pageMargin);

    void add(std::span<const TextLine> lines);
    void skip(double depth);
    /// The title and a line of markup, above a rule. A very long one is truncated.
    void addTitle(const std::string& title, const std::string& byline);
    /// The introduction and the notes. If they are too long for the masthead, they join the sections.
    void addRemarks(const Metadata& about, std::vector<Section>& sections);
};

/// The largest cell side, up to `most`, at which the cells fit the room.
double cellSideFor(QSize cells, QSizeF room, double most);
/// A grid at the top of the area, in the middle or at the right. It is aligned to whole dots, so that its
/// lines are sharp in an image.
QRectF placeGrid(QSize cells, double side, const QRectF& area, Qt::Alignment alignment = Qt::AlignHCenter);

/// The bottom of the lowest thing on the page.
double depthOf(const Page& page);
/// Markup on the left and, if there are several pages, their numbers on the right.
void addFeet(std::span<Page> pages, const std::string& markup, double margin = pageMargin);

} // namespace cwh
