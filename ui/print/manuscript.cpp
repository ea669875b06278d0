#include "print/manuscript.h"

#include "base/controls.h"
#include "base/error.h"
#include "print/columns.h"
#include "print/grid_outline.h"
#include "print/sheet.h"

#include <QCoreApplication>
#include <QFontMetricsF>

#include <algorithm>

namespace cwh {
namespace {

constexpr double manuscriptMargin = 54 * point;
constexpr double manuscriptType = 11 * point;
constexpr double manuscriptCell = 48 * point;
constexpr std::size_t mostAddressLines = 10;
/// A longer clue may be split across pages.
constexpr std::size_t mostRowLines = 4;

// As fractions of the page's width.
constexpr double widestLabels = 0.14;
constexpr double narrowestAnswers = 0.25;
constexpr double widestAnswers = 0.42;

/// Sets clues in three columns: label, clue and answer.
class RowSetter {
public:
    RowSetter(std::span<const Section> sections, double width)
        : sections_(sections), width_(width), answerWidth_(width * narrowestAnswers) {
        for (const Section& section : sections) {
            for (const Section::Item& item : section.items) {
                labelWidth_ = std::max(labelWidth_, widthUpTo(widestLabels, item.label, bold_));
                answerWidth_ = std::max(answerWidth_, widthUpTo(widestAnswers, item.answer, plain_));
            }
        }
    }

    std::vector<Slug> set() && {
        for (const Section& section : sections_) {
            open_ = headingSlug(section.heading, manuscriptType, width_);
            open_.height += manuscriptType / 2;
            for (const Section::Item& item : section.items)
                setRow(item);
        }
        return std::move(slugs_);
    }

private:
    double widthUpTo(double share, const QString& text, const QFont& font) const {
        return std::min(width_ * share, QFontMetricsF(font).horizontalAdvance(text) + point);
    }

    void setRow(const Section::Item& item) {
        const double clueLeft = labelWidth_ + manuscriptType;
        const double answerLeft = width_ - answerWidth_;
        const auto label = setLines({item.label}, bold_, labelWidth_, Qt::AlignRight);
        const auto clue = setLines(item.text, plain_, answerLeft - clueLeft - 2 * manuscriptType);
        const auto answer = setLines({item.answer}, plain_, answerWidth_);
        const std::size_t count = std::max({label.size(), clue.size(), answer.size()});
        for (std::size_t index = 0; index < count; ++index) {
            place(label, index, 0);
            place(clue, index, clueLeft);
            place(answer, index, answerLeft);
            open_.height += 2 * leadingOf(plain_);
            if (index + 1 == count || (index + 1) % mostRowLines == 0)
                slugs_.push_back(std::exchange(open_, {}));
        }
    }

    void place(const std::vector<TextLine>& lines, std::size_t index, double left) {
        if (index < lines.size())
            open_.lines.emplace_back(lines[index]).at = {left, open_.height};
    }

    std::span<const Section> sections_;
    QFont plain_ = textFont(manuscriptType);
    QFont bold_ = textFont(manuscriptType, QFont::Bold);
    double width_;
    double labelWidth_ = 0;
    double answerWidth_;
    Slug open_;
    std::vector<Slug> slugs_;
};

void addAddress(Sheet& sheet, const QString& address) {
    QString text = QString::fromStdString(withoutControls(address.toStdString())).trimmed();
    const auto lines =
        setLines({text.replace('\n', QChar::LineSeparator)}, textFont(manuscriptType), sheet.body.width());
    if (lines.size() > mostAddressLines)
        fail("the address block has {} lines, and the limit is {}", lines.size(), mostAddressLines);
    sheet.add(lines);
    if (!lines.empty())
        sheet.skip(2 * manuscriptType);
}

/// What an editor counts first.
QString countsOf(const Puzzle& puzzle, const GridOutline& outline) {
    QString counts = QCoreApplication::translate("print", "Size: %1 × %2     Entries: %3")
                         .arg(outline.box().width())
                         .arg(outline.box().height())
                         .arg(SlotMap(puzzle.grid).all().size());
    if (!outline.isCrissCross())
        counts += QCoreApplication::translate("print", "     Blocks: %1")
                      .arg(std::ranges::count(puzzle.grid, CellKind::Block, &Cell::kind));
    return counts;
}

} // namespace

std::vector<Page> manuscriptPages(const Puzzle& puzzle, const PrintOptions& options, QSizeF paper) {
    Sheet sheet(paper, manuscriptMargin);
    std::vector<Section> sections = answerSections(puzzle);
    addAddress(sheet, options.address);
    sheet.addTitle(puzzle.about.title, puzzle.about.author);
    sheet.addRemarks(puzzle.about, sections);

    const GridOutline outline(puzzle, options.layout);
    sheet.add(setLines({countsOf(puzzle, outline)}, textFont(manuscriptType), sheet.body.width()));
    sheet.skip(manuscriptType);
    const QSize cells = outline.box().size();
    sheet.page.grid = placeGrid(cells, cellSideFor(cells, sheet.body.size(), manuscriptCell), sheet.body);
    sheet.page.showsAnswers = true;

    std::vector<Page> pages{sheet.page};
    pourOnNewPages({sheet.whole}, RowSetter(sections, sheet.whole.width()).set(), pages);
    const Metadata& about = puzzle.about;
    addFeet(pages,
            about.title + (about.title.empty() || about.copyright.empty() ? "" : " · ") + about.copyright,
            manuscriptMargin);
    return pages;
}

} // namespace cwh
