#pragma once

#include "scan/page_reading.h"
#include "vision/text_rows.h"

#include <memory>

namespace tesseract {
class TessBaseAPI;
}

namespace cwh {

/// Reads lines of text with Tesseract. One reader serves one thread.
class RowReader {
public:
    /// Throws if Tesseract's English data is missing.
    RowReader();
    ~RowReader();

    std::vector<SeenWord> read(const cv::Mat& page, const PageRows& rows, const TextRow& row);

private:
    /// The boxes are measured on the strip.
    std::vector<SeenWord> recognise(const cv::Mat& strip);

    std::unique_ptr<tesseract::TessBaseAPI> engine_;
};

} // namespace cwh
