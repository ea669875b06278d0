#pragma once

#include "scan/page_reading.h"
#include "vision/row_strip.h"

#include <QString>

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
    /// Whether Tesseract's dictionary has these letters, as they are or in lower case.
    bool knowsWord(const QString& letters) const;

private:
    /// Whether the word is in Tesseract's dictionary, or is too short or odd to look up.
    bool isPlausible(const SeenWord& word) const;
    std::vector<SeenWord> readStrip(const RowStrip& strip);
    /// The boxes are measured on the strip.
    std::vector<SeenWord> recognise(const cv::Mat& strip);

    std::unique_ptr<tesseract::TessBaseAPI> engine_;
};

} // namespace cwh
