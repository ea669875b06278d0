#pragma once

#include "scan/page_reading.h"

class QPdfDocument;

namespace cwh {

/// The words of a page, counted from 0, measured in points.
std::vector<SeenWord> pdfWords(QPdfDocument& pdf, int pageIndex);

} // namespace cwh
