#pragma once

#include "board/grid.h"
#include "scan/page_lines.h"

namespace cwh {

/// Lines that stand one below another. A heading or a wide space starts a new column.
struct PageColumn {
    /// An index into the pages.
    int page = 0;
    double em = 1;
    /// The words came from OCR, and so may be wrong.
    bool isOcr = false;
    /// Set if ACROSS or DOWN stands at its top. That is not one of its lines.
    std::optional<Direction> heading;
    std::vector<PageLine> lines;
};

/// The columns of all the pages, page by page and from left to right.
std::vector<PageColumn> findPageColumns(std::span<const PageReading> pages);

} // namespace cwh
