#include "print/sheet.h"

#include "base/error.h"

#include <QCoreApplication>

#include <algorithm>
#include <cmath>

namespace cwh {
namespace {

constexpr double footSize = 7.5 * point;
constexpr double titleSize = 24 * point;
constexpr double bylineSize = 10.5 * point;
constexpr double notesSize = 9.5 * point;
constexpr double mastheadRule = 2 * point;
constexpr double mastheadGap = 6 * point;
constexpr std::size_t mostMastheadLines = 4;
constexpr std::size_t mostFootLines = 2;

std::span<const TextLine> firstLines(const std::vector<TextLine>& lines, std::size_t most) {
    return std::span(lines).first(std::min(lines.size(), most));
}

double wholeDots(double length) {
    return std::floor(length / dot) * dot;
}

} // namespace

Sheet::Sheet(QSizeF size, double margin)
    : page{size}, whole(QRectF({}, size).adjusted(margin, margin, -margin, -margin - footRoom)), body(whole) {
    if (whole.width() < narrowestColumn || whole.height() < 2 * narrowestColumn)
        fail("the paper is too small for a puzzle");
}

void Sheet::add(std::span<const TextLine> lines) {
    for (TextLine line : lines) {
        line.at = body.topLeft();
        body.setTop(line.bounds().bottom());
        page.lines.push_back(std::move(line));
    }
}

void Sheet::skip(double depth) {
    body.setTop(std::ceil((body.top() + depth) / point) * point);
}

void Sheet::addTitle(const std::string& title, const std::string& byline) {
    const auto set = [this](const std::string& markup, const QFont& font) {
        return setLines(StyledText::fromMarkup(markup), font, body.width());
    };
    const std::size_t linesBefore = page.lines.size();
    const auto large = set(title, titleFont(titleSize));
    add(firstLines(large.size() > 1 ? set(title, titleFont(titleSize * 2 / 3)) : large, mostMastheadLines));
    add(firstLines(set(byline, textFont(bylineSize)), mostMastheadLines));
    if (page.lines.size() > linesBefore) {
        skip(mastheadGap);
        page.rules.emplace_back(body.topLeft(), QSizeF(body.width(), mastheadRule));
        skip(2 * mastheadGap);
    }
}

void Sheet::addRemarks(const Metadata& about, std::vector<Section>& sections) {
    const StyledText remarks = StyledText::fromMarkup(
        about.intro + (about.intro.empty() || about.notes.empty() ? "" : "<br>") + about.notes);
    const auto lines = setLines(remarks, textFont(notesSize), body.width());
    if (lines.size() > mostMastheadLines) {
        sections.push_back({QCoreApplication::translate("print", "Notes"), {{{}, remarks}}});
    } else if (!lines.empty()) {
        add(lines);
        skip(1.5 * mastheadGap);
    }
}

double cellSideFor(QSize cells, QSizeF room, double most) {
    return std::max(
        dot, wholeDots(std::min({room.width() / cells.width(), room.height() / cells.height(), most})));
}

QRectF placeGrid(QSize cells, double side, const QRectF& area, Qt::Alignment alignment) {
    const QSizeF size = QSizeF(cells) * side;
    const double spare = area.width() - size.width();
    return {QPointF(wholeDots(area.left() + (alignment == Qt::AlignRight ? spare : spare / 2)), area.top()),
            size};
}

double depthOf(const Page& page) {
    double depth = page.grid.bottom();
    for (const TextLine& line : page.lines)
        depth = std::max(depth, line.bounds().bottom());
    return depth;
}

void addFeet(std::span<Page> pages, const std::string& markup, double margin) {
    int number = 0;
    for (Page& page : pages) {
        const auto add = [&](const StyledText& text, double width, Qt::Alignment alignment) {
            const auto lines = setLines(text, textFont(footSize), width, alignment);
            for (TextLine line : firstLines(lines, mostFootLines)) {
                line.at += {margin, page.size.height() - margin - footSize};
                page.lines.push_back(std::move(line));
            }
        };
        const double width = page.size.width() - 2 * margin;
        add(StyledText::fromMarkup(markup), width - margin, Qt::AlignLeft);
        if (pages.size() > 1)
            add({QString("%1 / %2").arg(++number).arg(pages.size())}, width, Qt::AlignRight);
    }
}

} // namespace cwh
