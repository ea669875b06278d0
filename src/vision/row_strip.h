#pragma once

#include "vision/text_rows.h"

namespace cwh {

/// One line of text by itself, level, and black on white.
struct RowStrip {
    /// 8-bit grey.
    cv::Mat picture;
    /// Where it starts on the page, and how many times larger it is.
    double left = 0;
    double scale = 1;
    /// The "___" blanks, on the page. They are rubbed out of the picture, since OCR drops or misreads them.
    std::vector<cv::Rect> blanks;
};

RowStrip cutRowStrip(const cv::Mat& page, const PageRows& rows, const TextRow& row);

} // namespace cwh
