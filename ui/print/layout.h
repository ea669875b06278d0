#pragma once

#include "board/puzzle.h"
#include "print/print_options.h"
#include "print/type.h"

namespace cwh {

/// The layout of one page, in the units of type.h.
struct Page {
    QSizeF size;
    std::vector<TextLine> lines;
    std::vector<QRectF> rules;
    /// Empty on a page with no grid.
    QRectF grid;
    /// The grid is filled in, whatever the options show.
    bool showsAnswers = false;
};

/// At least one page. `paper` is in points.
std::vector<Page> layOutPages(const Puzzle& puzzle, const PrintOptions& options, QSizeF paper);
/// The newspaper layout on one page, as large as the puzzle needs.
Page layOutPicture(const Puzzle& puzzle, const PrintOptions& options);

} // namespace cwh
