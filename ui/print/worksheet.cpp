// Copyfitting for pupils: large type and large cells come before a full page.
#include "print/worksheet.h"

#include "board/markup.h"
#include "formats/word_bank.h"
#include "print/columns.h"
#include "print/grid_outline.h"
#include "print/sheet.h"

#include <QCoreApplication>

#include <algorithm>
#include <array>
#include <cmath>

namespace cwh {
namespace {

constexpr double nameLineType = 11 * point;
constexpr double roomiestCell = 40 * point;
constexpr double worksheetGap = 18 * point;
/// Of the page's width.
constexpr double nameShare = 0.66;

/// A size of type, and the smallest cell that goes with it.
struct Scale {
    double type;
    double cell;
};

constexpr std::array worksheetScales{Scale{12 * point, 26 * point}, Scale{11 * point, 23 * point},
                                     Scale{10 * point, 20 * point}, Scale{9 * point, smallestCell}};
constexpr double worksheetRunOnType = 11 * point;

struct Arrangement {
    int columns;
    /// As in a newspaper, a grid that spans fewer than all the columns goes at the top right.
    int gridColumns;
    bool sectionsApart = false;
};

/// The plainest first. Those with clues beside the grid suit a tall one.
constexpr std::array arrangements{Arrangement{2, 2, true}, Arrangement{2, 2}, Arrangement{3, 3},
                                  Arrangement{2, 1}, Arrangement{3, 2}};
/// How much larger its cells must be for a less plain arrangement to win.
constexpr double worthwhileGain = 1.12;

void addNameLine(Sheet& sheet) {
    sheet.skip(nameLineType / 2);
    const auto addField = [&](const QString& name, double left, double right) {
        for (TextLine line : setLines({name}, textFont(nameLineType), sheet.body.width())) {
            line.at = {left, sheet.body.top()};
            const QPointF start = line.bounds().bottomRight() + QPointF(nameLineType / 2, -2 * point);
            sheet.page.rules.emplace_back(start, QSizeF(right - start.x(), 2 * dot));
            sheet.page.lines.push_back(std::move(line));
        }
    };
    const double split = sheet.body.left() + sheet.body.width() * nameShare;
    addField(QCoreApplication::translate("print", "Name"), sheet.body.left(), split - worksheetGap);
    addField(QCoreApplication::translate("print", "Date"), split, sheet.body.right());
    sheet.skip(nameLineType + worksheetGap);
}

/// One slug for each row of a table that reads downwards.
std::vector<Slug> setWordBank(const QStringList& words, double typeSize, double width) {
    if (words.isEmpty())
        return {};
    std::vector<TextLine> lines;
    double widest = 0;
    for (const QString& word : words) {
        for (const TextLine& line : setLines({word}, textFont(typeSize), width))
            widest = std::max(widest, lines.emplace_back(line).bounds().width());
    }
    const auto mostColumns = static_cast<std::size_t>(std::max(1.0, width / (widest + 1.5 * typeSize)));
    const std::size_t rows = (lines.size() + mostColumns - 1) / mostColumns;
    const double step = width / std::ceil(static_cast<double>(lines.size()) / static_cast<double>(rows));

    std::vector<Slug> slugs(rows, {.spaceAbove = typeSize / 4});
    slugs.front() = headingSlug(QCoreApplication::translate("print", "Word bank"), typeSize, width);
    for (std::size_t row = 0; row < rows; ++row) {
        Slug& slug = slugs[row];
        QPointF at(0, slug.height);
        for (std::size_t index = row; index < lines.size(); index += rows) {
            slug.lines.emplace_back(lines[index]).at = at;
            at.rx() += step;
        }
        slug.height += lines[row].bounds().height();
    }
    return slugs;
}

class WorksheetMaker {
public:
    WorksheetMaker(const Puzzle& puzzle, const PrintOptions& options, QSizeF paper)
        : sheet_(paper), cells_(GridOutline(puzzle, options.layout).box().size()),
          sections_(clueSections(puzzle)) {
        if (options.wordBank || !hasAnyClue(puzzle))
            words_ = wordBank(puzzle);
        addNameLine(sheet_);
        sheet_.addTitle(puzzle.about.title, puzzle.about.author);
        sheet_.addRemarks(puzzle.about, sections_);
    }

    std::vector<Page> pages() const {
        for (const Scale least : worksheetScales) {
            // Smaller cells may be enough: beside a tall grid there is room for large type.
            for (double type = worksheetScales.front().type; type >= least.type; type -= point) {
                if (const auto columns = onePageColumns({type, least.cell}))
                    return poured(*columns, type);
            }
        }
        Columns columns{sheet_.body, 2};
        columns.grid = placeGrid(cells_, cellSideFor(cells_, sheet_.body.size(), roomiestCell), sheet_.body);
        return poured(columns, worksheetRunOnType);
    }

private:
    /// The arrangement that leaves most room for the grid, if any fits the page.
    std::optional<Columns> onePageColumns(Scale scale) const {
        QRectF area = sheet_.body;
        for (const Slug& slug : setWordBank(words_, scale.type, area.width()))
            area.setBottom(area.bottom() - slug.height -
                           (slug.rule ? worksheetGap + point : slug.spaceAbove));
        // The cells of a wide grid are small however the page is arranged.
        double leastCell = cellSideFor(cells_, sheet_.body.size(), scale.cell);
        std::optional<Columns> best;
        for (const Arrangement& arrangement : arrangements) {
            const bool isBeside = arrangement.gridColumns < arrangement.columns;
            Columns columns{area, arrangement.columns, {}, arrangement.sectionsApart, isBeside};
            const std::vector<Slug> slugs = setGalley(sections_, scale.type, columns.width());
            const QSizeF room(columns.span(arrangement.gridColumns), area.height());
            for (double side = cellSideFor(cells_, room, roomiestCell); side >= leastCell; side -= point) {
                columns.grid = placeGrid(cells_, side, area, isBeside ? Qt::AlignRight : Qt::AlignHCenter);
                if (holds(columns, slugs)) {
                    best = columns;
                    leastCell = side * worthwhileGain;
                }
            }
        }
        return best;
    }

    std::vector<Page> poured(const Columns& columns, double typeSize) const {
        std::vector<Page> pages{sheet_.page};
        pages.back().grid = columns.grid;
        pourOnward(columns, sheet_.whole, setGalley(sections_, typeSize, columns.width()), pages);
        QRectF rest = sheet_.whole;
        rest.setTop(depthOf(pages.back()) + worksheetGap);
        // The bank reads downwards, so it starts a new page rather than be cut.
        const std::vector<Slug> bank = setWordBank(words_, typeSize, rest.width());
        if (holds({rest}, bank))
            pour({rest}, bank, pages.back());
        else
            pourOnNewPages({sheet_.whole}, bank, pages);
        return pages;
    }

    Sheet sheet_;
    QSize cells_;
    std::vector<Section> sections_;
    QStringList words_;
};

Page keyPage(const Puzzle& puzzle, const PrintOptions& options, QSizeF paper) {
    Sheet sheet(paper);
    sheet.addTitle(markupFromPlain(QCoreApplication::translate("print", "Answer key").toStdString()),
                   puzzle.about.title);
    const QSize cells = GridOutline(puzzle, options.layout).box().size();
    sheet.page.grid = placeGrid(cells, cellSideFor(cells, sheet.body.size(), roomiestCell), sheet.body);
    sheet.page.showsAnswers = true;
    return sheet.page;
}

} // namespace

std::vector<Page> worksheetPages(const Puzzle& puzzle, const PrintOptions& options, QSizeF paper) {
    std::vector<Page> pages = WorksheetMaker(puzzle, options, paper).pages();
    // The key is not handed out, so it does not count among the pages.
    addFeet(pages, puzzle.about.copyright);
    if (hasAnyAnswer(puzzle.grid))
        pages.push_back(keyPage(puzzle, options, paper));
    return pages;
}

} // namespace cwh
