#include "vision/document.h"

#include "base/error.h"
#include "vision/pdf_words.h"

#include <QBuffer>
#include <QImageReader>
#include <QPainter>
#include <QPdfDocument>

#include <opencv2/imgproc.hpp>

namespace cwh {
namespace {

constexpr qint64 mostPicturePixels = 100'000'000;
constexpr int mostPdfPages = 200;
/// A larger picture is read no better, only more slowly.
constexpr int longestPictureSide = 4096;
/// About 220 dots an inch on A4.
constexpr int longestRenderedSide = 2600;
constexpr int shownJpegQuality = 88;

cv::Mat pixelsOnWhite(QImage image) {
    if (image.hasAlphaChannel()) {
        image.convertTo(QImage::Format_ARGB32_Premultiplied);
        QPainter painter(&image);
        painter.setCompositionMode(QPainter::CompositionMode_DestinationOver);
        painter.fillRect(image.rect(), Qt::white);
    }
    image.convertTo(QImage::Format_BGR888);
    return cv::Mat(image.height(), image.width(), CV_8UC3, image.bits(), image.bytesPerLine()).clone();
}

/// Qt paints the missing part of a JPEG grey, and tells of it only in a warning.
QImage readWholeImage(QImageReader& reader) {
    static bool endedEarly = false;
    endedEarly = false;
    const QtMessageHandler usual = qInstallMessageHandler(
        [](QtMsgType /*type*/, const QMessageLogContext& /*context*/, const QString& text) {
            endedEarly |= text.contains("premature end", Qt::CaseInsensitive);
        });
    QImage image = reader.read();
    qInstallMessageHandler(usual);
    if (image.isNull() || endedEarly)
        fail("the picture is damaged or incomplete");
    return image;
}

class ImageDocument : public Document {
public:
    explicit ImageDocument(QByteArray bytes) {
        QBuffer buffer(&bytes);
        QImageReader reader(&buffer);
        if (!reader.canRead() || reader.format().startsWith("svg"))
            fail("it is not a PDF, PNG or JPEG file");
        const QSize size = reader.size();
        if (qint64{size.width()} * size.height() > mostPicturePixels)
            fail("at {} × {} it is larger than the limit of {} million pixels", size.width(), size.height(),
                 mostPicturePixels / 1'000'000);
        if (std::max(size.width(), size.height()) > longestPictureSide)
            reader.setScaledSize(
                size.scaled(longestPictureSide, longestPictureSide, Qt::KeepAspectRatio).expandedTo({1, 1}));
        // Qt's own limit is lower than ours.
        QImageReader::setAllocationLimit(0);
        reader.setAutoTransform(true);
        picture_ = pixelsOnWhite(readWholeImage(reader));
    }

    int pageCount() const override { return 1; }
    cv::Mat picture(int /*page*/) override { return picture_; }
    std::vector<SeenWord> words(int /*page*/, const cv::Mat& /*picture*/) override { return {}; }

private:
    cv::Mat picture_;
};

/// Qt 6.4 misplaces the text of a rotated or cropped page. Boxes that are right have ink inside and bare
/// paper just above.
bool wordsLieOnInk(const std::vector<SeenWord>& words, const cv::Mat& picture) {
    constexpr double inkContrast = 60;
    const auto hasInk = [&](const cv::Rect2d& box) {
        const cv::Rect part = cv::Rect(box) & cv::Rect({}, picture.size());
        double darkest = 0;
        double lightest = 0;
        if (!part.empty())
            cv::minMaxLoc(picture(part).clone().reshape(1), &darkest, &lightest);
        return lightest - darkest > inkContrast;
    };
    const auto fitting = std::ranges::count_if(words, [&](const SeenWord& word) {
        const auto [left, top, right, bottom] = word.box;
        return hasInk({left, top, right - left, bottom - top}) && !hasInk({left, top - 3, right - left, 1});
    });
    return fitting * 3 >= std::ssize(words) * 2;
}

class PdfDocument : public Document {
public:
    explicit PdfDocument(const QByteArray& bytes) {
        buffer_.setData(bytes);
        buffer_.open(QIODevice::ReadOnly);
        pdf_.load(&buffer_);
        if (pdf_.error() == QPdfDocument::Error::IncorrectPassword ||
            pdf_.error() == QPdfDocument::Error::UnsupportedSecurityScheme)
            fail("the PDF is encrypted; save a copy without its password, and open that");
        if (pdf_.status() != QPdfDocument::Status::Ready || pdf_.pageCount() < 1)
            fail("the PDF is damaged or incomplete");
        if (pdf_.pageCount() > mostPdfPages)
            fail("its {} pages are more than the limit of {}", pdf_.pageCount(), mostPdfPages);
    }

    int pageCount() const override { return pdf_.pageCount(); }

    cv::Mat picture(int page) override {
        const QSizeF size = pdf_.pagePointSize(page - 1).scaled(longestRenderedSide, longestRenderedSide,
                                                                Qt::KeepAspectRatio);
        QImage image = pdf_.render(page - 1, size.toSize());
        if (image.isNull())
            fail("page {} is damaged", page);
        return pixelsOnWhite(std::move(image));
    }

    std::vector<SeenWord> words(int page, const cv::Mat& picture) override {
        const double scale = picture.cols / pdf_.pagePointSize(page - 1).width();
        std::vector<SeenWord> found = pdfWords(pdf_, page - 1);
        for (SeenWord& word : found)
            word.box = {word.box.left * scale, word.box.top * scale, word.box.right * scale,
                        word.box.bottom * scale};
        return wordsLieOnInk(found, picture) ? found : std::vector<SeenWord>();
    }

private:
    QBuffer buffer_;
    QPdfDocument pdf_;
};

} // namespace

std::unique_ptr<Document> openDocument(const QByteArray& bytes) {
    if (bytes.isEmpty())
        fail("the file is empty");
    // The format allows other bytes before its header.
    if (bytes.left(1024).contains("%PDF-"))
        return std::make_unique<PdfDocument>(bytes);
    return std::make_unique<ImageDocument>(bytes);
}

QByteArray imageFileOf(const cv::Mat& picture) {
    QBuffer file;
    QImage(picture.data, picture.cols, picture.rows, static_cast<qsizetype>(picture.step),
           QImage::Format_BGR888)
        .save(&file, "JPEG", shownJpegQuality);
    return file.data();
}

} // namespace cwh
