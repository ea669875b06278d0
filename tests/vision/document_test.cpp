#include "support/suite.h"
#include "vision/crossword_numbers.h"
#include "vision/document.h"
#include "vision/drawn_crossword.h"
#include "vision/page_reader.h"

#include <QBuffer>
#include <QImage>

#include <opencv2/imgproc.hpp>

namespace cwh::test {

class DocumentTest : public QObject {
    Q_OBJECT

    struct PdfParts {
        /// One content stream for each page of 200 by 200 points.
        QByteArrayList pages{""};
        QByteArray pageKeys;
        QByteArray trailerKeys;
    };

    static QByteArray pdfOf(const PdfParts& parts) {
        QByteArrayList objects{"<</Type/Catalog/Pages 2 0 R>>", "",
                               "<</Type/Font/Subtype/Type1/BaseFont/Helvetica>>"};
        QByteArray kids;
        for (const QByteArray& content : parts.pages) {
            objects << "<</Length " + QByteArray::number(content.size()) + ">>stream\n" + content +
                           "\nendstream";
            objects << "<</Type/Page/Parent 2 0 R/MediaBox[0 0 200 200]/Resources<</Font<</F 3 0 "
                       "R>>>>/Contents " +
                           QByteArray::number(objects.size()) + " 0 R" + parts.pageKeys + ">>";
            kids += QByteArray::number(objects.size()) + " 0 R ";
        }
        objects[1] =
            "<</Type/Pages/Kids[" + kids + "]/Count " + QByteArray::number(parts.pages.size()) + ">>";
        QByteArray file = "%PDF-1.4\n";
        QByteArray table = "xref\n0 " + QByteArray::number(objects.size() + 1) + "\n0000000000 65535 f \n";
        for (qsizetype at = 0; at < objects.size(); ++at) {
            table += QByteArray::number(file.size()).rightJustified(10, '0') + " 00000 n \n";
            file += QByteArray::number(at + 1) + " 0 obj\n" + objects[at] + "\nendobj\n";
        }
        return file + table + "trailer\n<</Root 1 0 R/Size " + QByteArray::number(objects.size() + 1) +
               parts.trailerKeys + ">>\nstartxref\n" + QByteArray::number(file.size()) + "\n%%EOF\n";
    }

    static QByteArray pdfGrid() {
        QByteArray lines = "0.6 w ";
        for (int cell = 0; cell < 25; ++cell)
            lines += QString("%1 %2 20 20 re %3 ")
                         .arg(50 + cell % 5 * 20)
                         .arg(50 + cell / 5 * 20)
                         .arg(cell % 24 ? 'S' : 'B')
                         .toUtf8();
        return lines;
    }

    static QByteArray fileOf(const QImage& image, const char* format) {
        QBuffer file;
        image.save(&file, format);
        return file.data();
    }

    /// Black on the left, white on the right.
    static QImage halves(int width, int height) {
        QImage image(width, height, QImage::Format_RGB32);
        for (int y = 0; y < height; ++y)
            for (int x = 0; x < width; ++x)
                image.setPixel(x, y, x < width / 2 ? qRgb(0, 0, 0) : qRgb(255, 255, 255));
        return image;
    }

    static std::vector<SeenWord> wordsOf(const QByteArray& pdf) {
        const std::unique_ptr<Document> document = openDocument(pdf);
        return document->words(1, document->picture(1));
    }

    static QString refusalOf(const QByteArray& bytes) {
        return errorFrom([&] { openDocument(bytes); });
    }

private slots:
    void obeysTheOrientationTag() {
        // An Exif segment with one tag: turn a quarter clockwise.
        const QByteArray exif = QByteArray::fromHex("ffe1 0022 457869660000 4d4d002a00000008 0001"
                                                    "0112 0003 00000001 00060000 00000000");
        const cv::Mat picture = openDocument(fileOf(halves(64, 32), "JPEG").insert(2, exif))->picture(1);
        QVERIFY(picture.size() == cv::Size(32, 64));
        QVERIFY(picture.at<cv::Vec3b>(8, 16)[0] < 30);
        QVERIFY(picture.at<cv::Vec3b>(56, 16)[0] > 225);
    }

    void whatIsTransparentIsWhite() {
        QImage image(4, 4, QImage::Format_ARGB32);
        image.fill(Qt::transparent);
        image.setPixel(1, 0, qRgb(200, 0, 0));
        const cv::Mat picture = openDocument(fileOf(image, "PNG"))->picture(1);
        QVERIFY(picture.at<cv::Vec3b>(0, 0) == cv::Vec3b(255, 255, 255));
        QVERIFY(picture.at<cv::Vec3b>(0, 1) == cv::Vec3b(0, 0, 200));
    }

    void shrinksAHugePicture() {
        QVERIFY(openDocument(fileOf(halves(8192, 16), "PNG"))->picture(1).size() == cv::Size(4096, 8));
    }

    void saysWhyAFileIsRefused() {
        const QByteArray jpeg = fileOf(halves(640, 480), "JPEG");
        const QByteArray png = fileOf(halves(640, 480), "PNG");
        QCOMPARE(refusalOf(""), "the file is empty");
        QCOMPARE(refusalOf("ACROSS\n1 A clue\n"), "it is not a PDF, PNG or JPEG file");
        QCOMPARE(refusalOf(jpeg.left(jpeg.size() / 2)), "the picture is damaged or incomplete");
        QCOMPARE(refusalOf(png.left(png.size() / 2)), "the picture is damaged or incomplete");
        QCOMPARE(refusalOf(pdfOf({}).left(40)), "the PDF is damaged or incomplete");
        const QByteArray key = '<' + QByteArray(64, 'a') + '>';
        CWH_VERIFY_CONTAINS(
            refusalOf(pdfOf({.trailerKeys = "/ID[<01><01>]/Encrypt<</Filter/Standard/V 1/R 2/P -4/O" + key +
                                            "/U" + key + ">>"})),
            "the PDF is encrypted");
    }

    void statesItsLimits() {
        QCOMPARE(refusalOf(pdfOf({.pages = QByteArrayList(200)})), "");
        QCOMPARE(refusalOf(pdfOf({.pages = QByteArrayList(201)})),
                 "its 201 pages are more than the limit of 200");
        QCOMPARE(refusalOf("P5 10001 10000 255 "),
                 "at 10001 × 10000 it is larger than the limit of 100 million pixels");
    }

    void findsAPdfsWordsWhereTheyArePrinted() {
        const std::vector<SeenWord> words = wordsOf(pdfOf(
            {.pages = {
                 "BT /F 10 Tf 20 100 Td (12 \\256nal well-) Tj 0 -14 Td (known) Tj 100 0 Td (Far) Tj ET"}}));
        QStringList texts;
        for (const SeenWord& word : words)
            texts << QString::fromStdString(word.text);
        QCOMPARE(texts.join('|'), "12|final|well-|known|Far");
        // A point is 13 pixels.
        QVERIFY(std::abs(words.back().box.left / 13 - 120) < 1.5);
        QVERIFY(std::abs(words.back().box.bottom / 13 - 114) < 1.5);
    }

    void aLineEndsAWordEvenBesideLargeType() {
        const QByteArray text =
            "BT /F 30 Tf 20 170 Td (TITLE) Tj /F 8 Tf 0 -20 Td (Down) Tj 4 -10 Td (1) Tj ET";
        QCOMPARE(wordsOf(pdfOf({.pages = {text}})).back().text, "1");
    }

    void distrustsTheWordsOfARotatedPage() {
        const QByteArray text = "BT /F 10 Tf 20 170 Td (A few words) Tj ET";
        QCOMPARE(wordsOf(pdfOf({.pages = {text}})).size(), 3U);
        QCOMPARE(wordsOf(pdfOf({.pages = {text}, .pageKeys = "/Rotate 180"})).size(), 0U);
    }

    void turnsACrosswordUprightByItsNumbers() {
        const DrawnRows rows{"#....#", "......", "...#..", "......", "....##"};
        for (int turns = 0; turns < 4; ++turns) {
            const auto document = openDocument(imageFileOf(turnedPicture(drawCrossword(rows), turns)));
            const PageReading found = readPage(*document, {.wantsWords = false}, [](double /*done*/) {});
            QCOMPARE(found.turns, (4 - turns) % 4);
            QCOMPARE(rowsSeenIn(found.grid.value()), rows);
            QCOMPARE(readPage(*document, {.turns = 0, .wantsWords = false}, [](double /*done*/) {}).turns, 0);
        }
    }

    void takesTheFirstPageWithAGridUnlessOneIsNamed() {
        const std::unique_ptr<Document> document = openDocument(pdfOf({.pages = {"", pdfGrid()}}));
        const auto read = [&](std::optional<int> page) {
            return readPage(*document, {.page = page, .wantsWords = false}, [](double /*done*/) {});
        };
        const PageReading found = read(std::nullopt);
        QCOMPARE(found.page, 2);
        QVERIFY(found.grid && found.grid->frame.width == 5);
        QVERIFY(!read(1).grid);
        QCOMPARE(errorFrom([&] { read(3); }), "it has no page 3; the last is page 2");
    }
};

CWH_SUITE(DocumentTest)

} // namespace cwh::test

#include "document_test.moc"
