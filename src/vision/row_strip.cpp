#include "vision/row_strip.h"

#include <opencv2/imgproc.hpp>

#include <algorithm>

namespace cwh {
namespace {

/// Tesseract's English network takes lines of this height, in pixels.
constexpr int stripHeight = 36;
// Lengths are in ascents.
constexpr double stripAbove = 1.25;
constexpr double stripBelow = 0.45;
constexpr double stripMargin = 0.5;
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

} // namespace

RowStrip cutRowStrip(const cv::Mat& page, const PageRows& rows, const TextRow& row) {
    const int halo = cvCeil(row.ascent / 8);
    const cv::Rect area =
        (row.box + cv::Size(4 * halo, 4 * halo) - cv::Point(2 * halo, 2 * halo)) & cv::Rect({}, page.size());
    cv::Mat own = cv::Mat::zeros(area.size(), CV_8U);
    std::vector<cv::Rect> blankParts;
    for (const int index : row.marks)
        if (const cv::Rect& mark = rows.marks[index]; isPartOfBlank(mark, row))
            blankParts.push_back(mark);
        else
            own(mark - area.tl()).setTo(255, rows.labels(mark) == index + 1);
    cv::dilate(own, own, cv::getStructuringElement(cv::MORPH_RECT, {4 * halo + 1, 2 * halo + 1}));
    cv::Mat alone(area.size(), CV_8U, cv::Scalar(255));
    page(area).copyTo(alone, own);

    RowStrip strip{.left = row.box.x - stripMargin * row.ascent,
                   .scale = stripHeight / ((stripAbove + stripBelow) * row.ascent),
                   .blanks = joinBlankParts(blankParts, row.ascent)};
    const double step = 1 / strip.scale;
    const cv::Matx23d source(step, 0, strip.left - area.x, step * row.slope, step,
                             row.baselineAt(strip.left) - stripAbove * row.ascent - area.y);
    const cv::Size size(cvCeil((row.box.width + 2 * stripMargin * row.ascent) * strip.scale), stripHeight);
    cv::warpAffine(alone, strip.picture, source, size, cv::INTER_CUBIC | cv::WARP_INVERSE_MAP,
                   cv::BORDER_CONSTANT, 255);
    cv::normalize(strip.picture, strip.picture, 0, 255, cv::NORM_MINMAX);
    return strip;
}

} // namespace cwh
