#pragma once

#include "scan/page_reading.h"

#include <opencv2/core.hpp>

#include <memory>

namespace cwh {

/// A PDF, or an image as a document of one page. Pages count from 1.
class Document {
public:
    virtual ~Document() = default;

    virtual int pageCount() const = 0;
    /// Upright and on white.
    virtual cv::Mat picture(int page) = 0;
    /// The text that the file itself holds, measured on the page's picture. An image has none.
    virtual std::vector<SeenWord> words(int page, const cv::Mat& picture) = 0;
};

/// Throws if the file is of another kind, damaged, encrypted or past a limit.
std::unique_ptr<Document> openDocument(const QByteArray& bytes);

/// A JPEG file of the picture, for showing to the user.
QByteArray imageFileOf(const cv::Mat& picture);

} // namespace cwh
