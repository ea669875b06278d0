#include "vision/flat_page.h"

#include "vision/page_ink.h"

#include <opencv2/imgproc.hpp>

#include <algorithm>
#include <cmath>
#include <numbers>

namespace cwh {
namespace {

/// The area, in pixels, of the draft on which the text is measured, and the most that the result may have.
constexpr double draftPageArea = 3e6;
constexpr double largestPageArea = 9e6;
constexpr double wantedLetterHeight = 20;
/// In degrees. Text that the grid leaves more tilted than this is on another sheet, such as a facing page.
constexpr double mostTiltBesideGrid = 4;
constexpr double mostTextTilt = 30;
constexpr double textTiltStep = 0.25;
/// The width of the grid's outer line, at most, as a share of a cell.
constexpr double gridBorderShare = 0.16;

using Outline = std::vector<cv::Point2f>;

Outline mappedOutline(const Outline& points, const cv::Matx33d& mapping) {
    Outline mapped;
    cv::perspectiveTransform(points, mapped, mapping);
    return mapped;
}

Outline outlineOfGrid(const Lattice& grid) {
    return {grid.node(0, 0), grid.node(0, grid.width), grid.node(grid.height, grid.width),
            grid.node(grid.height, 0)};
}

/// Makes a rectangle of the grid, of about the size that it has.
cv::Matx33d squaringOf(const Lattice& grid) {
    const Outline from = outlineOfGrid(grid);
    const auto width = static_cast<float>(cv::norm(from[1] - from[0]) + cv::norm(from[2] - from[3])) / 2;
    const auto height = static_cast<float>(cv::norm(from[3] - from[0]) + cv::norm(from[2] - from[1])) / 2;
    return cv::getPerspectiveTransform(from, Outline{{0, 0}, {width, 0}, {width, height}, {0, height}});
}

cv::Matx33d turningBy(double degrees) {
    const double angle = degrees * std::numbers::pi / 180;
    return {std::cos(angle), -std::sin(angle), 0, std::sin(angle), std::cos(angle), 0, 0, 0, 1};
}

/// Where the picture lands, without the parts near the horizon, which would be stretched without end.
cv::Rect landingOf(cv::Size picture, const cv::Matx33d& mapping) {
    constexpr int steps = 16;
    const double middleDepth = (mapping * cv::Vec3d(picture.width / 2.0, picture.height / 2.0, 1))[2];
    Outline points;
    for (int row = 0; row <= steps; ++row)
        for (int col = 0; col <= steps; ++col) {
            const cv::Vec3d point =
                mapping * cv::Vec3d(1.0 * picture.width * col / steps, 1.0 * picture.height * row / steps, 1);
            if (point[2] / middleDepth > 0.6)
                points.emplace_back(point[0] / point[2], point[1] / point[2]);
        }
    return points.empty() ? cv::Rect({}, picture) : cv::boundingRect(points);
}

/// One way to look at the picture.
struct PageView {
    cv::Matx33d mapping;
    cv::Size size;
    double scale = 1;
};

PageView viewOfPage(cv::Size picture, const cv::Matx33d& mapping, double wantedScale, double mostArea) {
    const cv::Rect2d landing = landingOf(picture, mapping);
    const double scale = std::min(wantedScale, std::sqrt(mostArea / landing.area()));
    const cv::Matx33d placing(scale, 0, -landing.x * scale, 0, scale, -landing.y * scale, 0, 0, 1);
    return {placing * mapping, {cvCeil(landing.width * scale), cvCeil(landing.height * scale)}, scale};
}

FlatPage drawPageView(const cv::Mat& grey, const PageView& view, const Lattice* grid) {
    cv::Mat smooth;
    if (view.scale < 0.7)
        cv::GaussianBlur(grey, smooth, {}, 0.4 / view.scale);
    FlatPage page;
    cv::warpPerspective(smooth.empty() ? grey : smooth, page.grey, view.mapping, view.size,
                        view.scale > 1 ? cv::INTER_CUBIC : cv::INTER_LINEAR, cv::BORDER_REPLICATE);
    page.grey = withEvenLight(page.grey);
    cv::Mat outside;
    cv::warpPerspective(cv::Mat::zeros(grey.size(), CV_8U), outside, view.mapping, view.size,
                        cv::INTER_NEAREST, cv::BORDER_CONSTANT, 255);
    page.grey |= outside;
    if (grid) {
        const Outline nodes = mappedOutline(grid->nodes, view.mapping);
        std::vector<cv::Point> hull;
        cv::convexHull(std::vector<cv::Point>(nodes.begin(), nodes.end()), hull);
        cv::fillConvexPoly(page.grey, hull, 255);
        page.gridBox = cv::boundingRect(hull);
        cv::polylines(page.grey, hull, true, 255,
                      cvCeil(gridBorderShare * page.gridBox->width / grid->width));
    }
    return page;
}

/// The turn, in degrees, that gathers the letters into the fewest rows.
double levellingTurn(const std::vector<cv::Rect>& letters, double letterHeight, cv::Size page) {
    const double reach = page.width + page.height;
    const double rowHeight = letterHeight / 2;
    double best = 0;
    double bestSharpness = 0;
    for (int step = 0; step * textTiltStep <= mostTextTilt; step = step > 0 ? -step : 1 - step) {
        const cv::Matx33d turning = turningBy(step * textTiltStep);
        cv::Mat1f rows = cv::Mat1f::zeros(1, cvCeil(2 * reach / rowHeight) + 1);
        for (const cv::Rect& box : letters) {
            const cv::Vec3d middle(box.x + box.width / 2.0, box.y + box.height / 2.0, 1);
            ++rows(cvRound(((turning * middle)[1] + reach) / rowHeight));
        }
        if (const double sharpness = rows.dot(rows); sharpness > bestSharpness) {
            best = step * textTiltStep;
            bestSharpness = sharpness;
        }
    }
    return best;
}

struct TextMeasure {
    /// At the picture's own scale.
    double letterHeight = wantedLetterHeight;
    double turn = 0;
};

TextMeasure measureText(const cv::Mat& grey, const cv::Matx33d& mapping, const Lattice* grid) {
    const PageView view = viewOfPage(grey.size(), mapping, 1.5, draftPageArea);
    const std::vector<cv::Rect> letters =
        lettersAmong(findInkMarks(inkOf(drawPageView(grey, view, grid).grey)));
    if (letters.empty())
        return {};
    const double height = usualHeight(letters);
    return {height / view.scale, levellingTurn(letters, height, view.size)};
}

} // namespace

FlatPage flattenPage(const cv::Mat& picture, const Lattice* grid) {
    cv::Mat grey;
    cv::cvtColor(picture, grey, cv::COLOR_BGR2GRAY);
    cv::Matx33d mapping = grid ? squaringOf(*grid) : cv::Matx33d::eye();
    TextMeasure text = measureText(grey, mapping, grid);
    if (grid && std::abs(text.turn) > mostTiltBesideGrid) {
        mapping = cv::Matx33d::eye();
        text = measureText(grey, mapping, grid);
    }
    if (!grid || std::abs(text.turn) > 1)
        mapping = turningBy(text.turn) * mapping;
    return drawPageView(
        grey, viewOfPage(grey.size(), mapping, wantedLetterHeight / text.letterHeight, largestPageArea),
        grid);
}

} // namespace cwh
