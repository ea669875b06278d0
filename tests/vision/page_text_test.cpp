#include "scan/page_lines.h"
#include "support/suite.h"
#include "vision/page_text.h"

#include <QScopeGuard>
#include <QTemporaryDir>

#include <opencv2/imgproc.hpp>

using namespace cwh;
using namespace cwh::test;

class PageTextTest : public QObject {
    Q_OBJECT

    static void print(cv::Mat& page, const char* text, cv::Point at) {
        cv::putText(page, text, at, cv::FONT_HERSHEY_DUPLEX, 0.8, cv::Scalar::all(30), 1, cv::LINE_AA);
    }

    /// Three clues with hanging numbers, in light that fades to the right.
    static cv::Mat cluePage() {
        cv::Mat page(360, 520, CV_8UC3);
        for (int x = 0; x < page.cols; ++x)
            page.col(x) = cv::Scalar::all(240 - x / 5.0);
        print(page, "7", {66, 220});
        print(page, "The other end of the road", {105, 220});
        print(page, "12", {50, 255});
        print(page, "Under the", {105, 255});
        cv::line(page, {240, 259}, {285, 259}, cv::Scalar::all(30), 2);
        print(page, "tree", {298, 255});
        print(page, "25", {50, 290});
        print(page, "Not here and not there", {105, 290});
        return page;
    }

    static cv::Mat warped(const cv::Mat& page, const cv::Matx33d& mapping) {
        cv::Mat result;
        cv::warpPerspective(page, result, mapping, page.size(), cv::INTER_LINEAR, cv::BORDER_REPLICATE);
        return result;
    }

    static QString linesOf(const PageText& text) {
        QStringList lines;
        for (const PageLine& line : findPageLines(text.words))
            lines << QString::fromStdString(line.text());
        return lines.join('|');
    }

    const QString clues_ = "7 The other end of the road|12 Under the ___ tree|25 Not here and not there";

private slots:
    void onlyAHyphenInsideAWordIsSoft() {
        cv::Mat page(260, 520, CV_8UC3, cv::Scalar::all(240));
        // This font's own hyphen is as long as a dash.
        const auto printBroken = [&](const char* first, const char* second, int y) {
            print(page, first, {50, y});
            const int end = 50 + cv::getTextSize(first, cv::FONT_HERSHEY_DUPLEX, 0.8, 1, nullptr).width;
            cv::line(page, {end, y - 6}, {end + 6, y - 6}, cv::Scalar::all(30), 2);
            print(page, second, {50, y + 35});
        };
        printBroken("The other end of the moun", "tain is not here or there", 65);
        printBroken("Under the old and well", "known tree on the road", 135);
        QCOMPARE(linesOf(readPageText(page, nullptr, {})),
                 "The other end of the moun\u00AD|tain is not here or there|Under the old and well-|known "
                 "tree on the road");
    }

    void flattensThePageByItsGrid() {
        cv::Mat page = cluePage();
        print(page, "Inside the grid", {70, 110});
        const cv::Matx33d slant(1, -0.08, 30, 0.06, 1, 0, 0.0001, 0.0002, 1);
        Lattice grid{1, 1};
        cv::perspectiveTransform(std::vector<cv::Point2f>{{50, 30}, {300, 30}, {50, 170}, {300, 170}},
                                 grid.nodes, slant);
        std::vector<double> progress;
        const PageText text =
            readPageText(warped(page, slant), &grid, [&](double done) { progress.push_back(done); });
        QCOMPARE(linesOf(text), clues_);
        for (const SeenWord& word : text.words) {
            QVERIFY(word.box.top > text.gridBox->bottom && word.box.bottom < text.flattened.rows);
            QVERIFY(word.confidence < 1);
        }
        QVERIFY(std::ranges::is_sorted(progress));
        QCOMPARE(progress.back(), 1.0);
    }

    void findsTheTiltFromTheText() {
        const PageText text =
            readPageText(warped(cluePage(), {0.985, 0.174, -30, -0.174, 0.985, 40, 0, 0, 1}), nullptr, {});
        QCOMPARE(linesOf(text), clues_);
        QVERIFY(!text.gridBox);
    }

    void findsNoWordsOnABlankPage() {
        QVERIFY(readPageText(cv::Mat(1, 1, CV_8UC3, cv::Scalar::all(255)), nullptr, {}).words.empty());
    }

    void namesThePackageOfMissingData() {
        const QTemporaryDir empty;
        const QByteArray usual = qgetenv("TESSDATA_PREFIX");
        const auto restore = qScopeGuard(
            [&] { usual.isEmpty() ? qunsetenv("TESSDATA_PREFIX") : qputenv("TESSDATA_PREFIX", usual); });
        qputenv("TESSDATA_PREFIX", empty.path().toUtf8());
        CWH_VERIFY_CONTAINS(errorFrom([] { readPageText(cluePage(), nullptr, {}); }), "tesseract-ocr-eng");
    }
};

CWH_SUITE(PageTextTest)
#include "page_text_test.moc"
