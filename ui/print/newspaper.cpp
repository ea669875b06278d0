// Copyfitting: page plans are tried from the most spacious down, each in the largest font that fits.
#include "print/newspaper.h"

#include "print/columns.h"
#include "print/sheet.h"

#include <algorithm>
#include <array>
#include <cmath>

namespace cwh {
namespace {

constexpr double largestCell = 80 * point;
constexpr double typeStep = 0.2 * point;
constexpr double runOnType = 10 * point;
constexpr double endlessDepth = 1e9;

struct PagePlan {
    int columns;
    /// A grid that spans all the columns is centred; otherwise it goes at the top right.
    int gridColumns;
    /// In points.
    double smallestType;
    double largestType;
    /// The largest fraction of the height below the masthead that the grid may take.
    double gridDepth = 1;
    bool sectionsApart = false;
};

constexpr std::array onePagePlans{PagePlan{2, 2, 12, 16, 0.6, true},
                                  PagePlan{2, 2, 10.5, 14, 0.52, true},
                                  PagePlan{4, 3, 9, 12},
                                  PagePlan{3, 2, 9, 13},
                                  PagePlan{4, 3, 8.4, 9},
                                  PagePlan{3, 2, 7.6, 9},
                                  PagePlan{5, 3, 7, 9},
                                  PagePlan{7, 4, 6.4, 7}};

class PageMaker {
public:
    PageMaker(const Puzzle& puzzle, bool gridOnly, QSizeF size) : puzzle_(puzzle), sheet_(size) {
        if (!gridOnly) {
            sections_ = clueSections(puzzle);
            sheet_.addTitle(puzzle.about.title, puzzle.about.author);
            sheet_.addRemarks(puzzle.about, sections_);
        }
    }

    std::optional<Page> onePage() const {
        if (sections_.empty())
            return std::nullopt;
        for (const PagePlan& plan : onePagePlans) {
            const Columns columns = columnsOf(plan);
            if (columns.grid.width() < smallestCell * puzzle_.grid.width())
                continue;
            if (const auto slugs = largestGalley(plan, columns)) {
                Page page = sheet_.page;
                page.grid = columns.grid;
                pour(columns, *slugs, page);
                return page;
            }
        }
        return std::nullopt;
    }

    /// The grid at full width, and the clues after it on as many pages as they need.
    std::vector<Page> runOn() const {
        const int count = qRound(sheet_.whole.width() / narrowestColumn);
        const Columns columns = columnsOf({count, count});
        std::vector<Page> pages{sheet_.page};
        pages.back().grid = columns.grid;
        pourOnward(columns, sheet_.whole, setGalley(sections_, runOnType, columns.width()), pages);
        return pages;
    }

private:
    Columns columnsOf(const PagePlan& plan) const {
        const bool isBeside = plan.gridColumns < plan.columns;
        Columns columns{sheet_.body, plan.columns, {}, plan.sectionsApart, isBeside};
        const QSize cells(puzzle_.grid.width(), puzzle_.grid.height());
        const QSizeF room(columns.span(plan.gridColumns), sheet_.body.height() * plan.gridDepth);
        columns.grid = placeGrid(cells, cellSideFor(cells, room, largestCell), sheet_.body,
                                 isBeside ? Qt::AlignRight : Qt::AlignHCenter);
        return columns;
    }

    std::optional<std::vector<Slug>> largestGalley(const PagePlan& plan, const Columns& columns) const {
        std::optional<std::vector<Slug>> largest;
        const int steps = qRound((plan.largestType - plan.smallestType) * point / typeStep);
        for (int step = 0; step <= steps; ++step) {
            auto slugs = setGalley(sections_, plan.smallestType * point + step * typeStep, columns.width());
            if (!holds(columns, slugs))
                break;
            largest = std::move(slugs);
        }
        return largest;
    }

    const Puzzle& puzzle_;
    Sheet sheet_;
    std::vector<Section> sections_;
};

} // namespace

std::vector<Page> newspaperPages(const Puzzle& puzzle, const PrintOptions& options, QSizeF paper) {
    const PageMaker maker(puzzle, options.gridOnly, paper);
    const std::optional<Page> single = maker.onePage();
    std::vector<Page> pages = single ? std::vector{*single} : maker.runOn();
    addFeet(pages, options.gridOnly ? "" : puzzle.about.copyright);
    return pages;
}

Page newspaperPicture(const Puzzle& puzzle, QSizeF paper) {
    std::optional<Page> page = PageMaker(puzzle, false, paper).onePage();
    if (!page) {
        const double width =
            std::max(paper.width(), puzzle.grid.width() * (smallestCell + point) + 2 * pageMargin);
        page = PageMaker(puzzle, false, {width, endlessDepth}).runOn().front();
    }
    page->size.setHeight(std::ceil((depthOf(*page) + footRoom + pageMargin) / point) * point);
    addFeet({&*page, 1}, puzzle.about.copyright);
    return *page;
}

} // namespace cwh
