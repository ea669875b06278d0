#include "vision/row_strip.h"

#include <opencv2/imgproc.hpp>

#include <algorithm>

namespace cwh {
namespace {

/// Tesseract's English network takes lines of this height, in pixels.
constexpr int stripHeight = 36;
/// The pixels of grey that are kept on each side of the ink.
constexpr int inkFringe = 2;
/// How many times wider a space is made.
constexpr double spaceStretch = 1.4;
/// Any lighter grey is made white.
constexpr int paperInStrip = 235;
// Lengths are in ascents.
constexpr double stripAbove = 1.25;
constexpr double stripBelow = 0.45;
/// Tesseract makes up punctuation in a wider margin or space.
constexpr double stripMargin = 0.05;
constexpr double widestStripSpace = 0.7;
constexpr double narrowestStripSpace = 0.4;
constexpr double thickestBlank = 0.35;
constexpr double shortestBlank = 0.9;

bool isPartOfBlank(const cv::Rect& mark, const TextRow& row) {
    const double thickness = mark.height - std::abs(row.slope) * mark.width;
    const double depth = mark.y + mark.height / 2.0 - row.baselineAt(mark.x + mark.width / 2.0);
    return thickness < thickestBlank * row.ascent && mark.width > 2.2 * thickness &&
           depth > -0.1 * row.ascent;
}

/// Some fonts leave a gap between underscores.
std::vector<cv::Rect> joinBlankParts(std::vector<cv::Rect> parts, double ascent) {
    std::ranges::sort(parts, {}, &cv::Rect::x);
    std::vector<cv::Rect> blanks;
    for (const cv::Rect& part : parts)
        if (!blanks.empty() && part.x - blanks.back().br().x < ascent / 2)
            blanks.back() |= part;
        else
            blanks.push_back(part);
    std::erase_if(blanks, [&](const cv::Rect& blank) { return blank.width < shortestBlank * ascent; });
    return blanks;
}

std::vector<InkRun> inkRunsOf(std::vector<cv::Rect> marks, double leastSpace) {
    std::ranges::sort(marks, {}, &cv::Rect::x);
    std::vector<InkRun> runs;
    for (const cv::Rect& mark : marks)
        if (runs.empty() || mark.x - runs.back().onPage.end > leastSpace)
            runs.push_back({{mark.x, mark.br().x}, {}});
        else
            runs.back().onPage.end = std::max(runs.back().onPage.end, mark.br().x);
    return runs;
}

/// The page's pixels to one of the strip's.
double stripStep(double ascent) {
    return (stripAbove + stripBelow) * ascent / stripHeight;
}

/// Places the runs in the strip, and gives the page's column for each of the strip's; -1 is bare paper.
std::vector<float> layOutRuns(std::vector<InkRun>& runs, double ascent) {
    const double step = stripStep(ascent);
    std::vector<float> columns;
    const auto addPaper = [&](double width) {
        columns.insert(columns.end(), std::max(0, cvRound(width)), -1);
    };
    addPaper(stripMargin * ascent / step);
    for (auto run = runs.begin(); run != runs.end(); ++run) {
        if (run != runs.begin()) {
            const double space = std::max(narrowestStripSpace * ascent,
                                          spaceStretch * (run->onPage.start - run[-1].onPage.end));
            addPaper(std::min(space, widestStripSpace * ascent) / step - 2 * inkFringe);
        }
        run->inStrip.start = static_cast<int>(columns.size());
        for (int column = -inkFringe; column < run->onPage.size() / step + inkFringe; ++column)
            columns.push_back(run->onPage.start + column * step);
        run->inStrip.end = static_cast<int>(columns.size());
    }
    addPaper(stripMargin * ascent / step);
    return columns;
}

/// `alone` is the part of the page that starts at `origin`.
cv::Mat drawStrip(const cv::Mat& alone, cv::Point origin, const TextRow& row,
                  const std::vector<float>& columns) {
    const double step = stripStep(row.ascent);
    cv::Mat2f sources(stripHeight, static_cast<int>(columns.size()));
    for (int x = 0; x < sources.cols; ++x) {
        const double top = row.baselineAt(columns[x]) - stripAbove * row.ascent;
        for (int y = 0; y < sources.rows; ++y)
            sources(y, x) = columns[x] < 0 ? cv::Vec2f(-stripHeight, 0)
                                           : cv::Vec2f(columns[x] - origin.x, top + y * step - origin.y);
    }
    cv::Mat strip;
    cv::remap(alone, strip, sources, {}, cv::INTER_CUBIC, cv::BORDER_CONSTANT, 255);
    strip = cv::min(strip, paperInStrip);
    cv::normalize(strip, strip, 0, 255, cv::NORM_MINMAX);
    return strip;
}

} // namespace

std::pair<double, double> RowStrip::inkBetween(double left, double right) const {
    const auto onPage = [](const InkRun& run, double x) {
        const double share = (x - run.inStrip.start) / run.inStrip.size();
        return run.onPage.start + std::clamp(share, 0.0, 1.0) * run.onPage.size();
    };
    // OCR's boxes are rough, so a run that is barely touched does not count.
    const double slack = std::min(stripHeight / 4.0, (right - left) / 2);
    auto first = runs.begin();
    while (first + 1 != runs.end() && first->inStrip.end < left + slack)
        ++first;
    auto last = first;
    while (last + 1 != runs.end() && last[1].inStrip.start < right - slack)
        ++last;
    return {onPage(*first, left - slack), onPage(*last, right + slack)};
}

RowStrip cutRowStrip(const cv::Mat& page, const PageRows& rows, const TextRow& row, double leastSpace) {
    const int halo = cvCeil(row.ascent / 8);
    const cv::Rect area =
        (row.box + cv::Size(4 * halo, 4 * halo) - cv::Point(2 * halo, 2 * halo)) & cv::Rect({}, page.size());
    cv::Mat own = cv::Mat::zeros(area.size(), CV_8U);
    std::vector<cv::Rect> letters;
    std::vector<cv::Rect> blankParts;
    for (const int index : row.marks) {
        const cv::Rect& mark = rows.marks[index];
        if (isPartOfBlank(mark, row)) {
            blankParts.push_back(mark);
            continue;
        }
        letters.push_back(mark);
        own(mark - area.tl()).setTo(255, rows.labels(mark) == index + 1);
    }
    cv::dilate(own, own, cv::getStructuringElement(cv::MORPH_RECT, {4 * halo + 1, 2 * halo + 1}));
    cv::Mat alone(area.size(), CV_8U, cv::Scalar(255));
    page(area).copyTo(alone, own);

    RowStrip strip{.runs = inkRunsOf(letters, leastSpace), .blanks = joinBlankParts(blankParts, row.ascent)};
    if (!letters.empty())
        strip.picture = drawStrip(alone, area.tl(), row, layOutRuns(strip.runs, row.ascent));
    return strip;
}

} // namespace cwh
