#include "print/layout.h"

#include "print/manuscript.h"
#include "print/newspaper.h"
#include "print/worksheet.h"

namespace cwh {
namespace {

constexpr double lonePictureCell = 32 * point;
constexpr double lonePictureMargin = 6 * point;

} // namespace

std::vector<Page> layOutPages(const Puzzle& puzzle, const PrintOptions& options, QSizeF paper) {
    if (options.layout == PageLayout::Manuscript)
        return manuscriptPages(puzzle, options, paper * point);
    if (options.layout == PageLayout::Worksheet)
        return worksheetPages(puzzle, options, paper * point);
    return newspaperPages(puzzle, options, paper * point);
}

Page layOutPicture(const Puzzle& puzzle, const PrintOptions& options) {
    if (!options.gridOnly)
        return newspaperPicture(puzzle, QSizeF(pageSizeOf(options.paper).sizePoints()) * point);
    const QSizeF size = QSizeF(puzzle.grid.width(), puzzle.grid.height()) * lonePictureCell;
    return {.size = size + QSizeF(2, 2) * lonePictureMargin,
            .grid = {QPointF(1, 1) * lonePictureMargin, size}};
}

} // namespace cwh
