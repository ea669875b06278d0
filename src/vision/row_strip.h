#pragma once

#include "vision/text_rows.h"

namespace cwh {

/// Marks with no space between them: a word, as a rule.
struct InkRun {
    /// Its columns on the page, and in the strip's picture.
    cv::Range onPage;
    cv::Range inStrip;
};

/// One line of text by itself: level, black on white, and with spaces that OCR cannot miss.
struct RowStrip {
    /// 8-bit grey.
    cv::Mat picture;
    /// From left to right.
    std::vector<InkRun> runs;
    /// The "___" blanks, on the page. They are rubbed out of the picture, since OCR drops or misreads them.
    std::vector<cv::Rect> blanks;

    /// Where the ink between two columns of the picture starts and ends on the page.
    std::pair<double, double> inkBetween(double left, double right) const;
};

/// A gap of more than `leastSpace` pixels is taken for a space.
RowStrip cutRowStrip(const cv::Mat& page, const PageRows& rows, const TextRow& row, double leastSpace);

} // namespace cwh
