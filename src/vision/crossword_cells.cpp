#include "vision/crossword_cells.h"

#include "vision/quantile.h"

#include <opencv2/imgproc.hpp>

#include <algorithm>

namespace cwh {

namespace {

/// The ink that is in thin strokes: light for MORPH_TOPHAT, and dark for MORPH_BLACKHAT.
cv::Mat1b strokesIn(const cv::Mat1b& grey, cv::MorphTypes kind) {
    constexpr int widestStroke = 7;

    cv::Mat1b strokes;
    cv::morphologyEx(grey, strokes, kind, cv::Mat1b::ones(widestStroke, widestStroke));
    return strokes;
}

/// The paper between two strokes is thin too, but it does not stand out from the cell's ground.
double strokeInk(const cv::Mat1b& strokes, const cv::Mat& fromGround) {
    constexpr int grain = 25;
    return cv::sum(cv::Mat(cv::Mat(cv::min(strokes, fromGround)) - grain))[0];
}

cv::Rect insideOfCell(cv::Point place) {
    constexpr int side = CellPictures::side;
    constexpr int margin = side / 8;
    return {place.x * side + margin, place.y * side + margin, side - 2 * margin, side - 2 * margin};
}

float middleGreyOf(const cv::Mat1b& cell) {
    return quantileOf(cell.clone().reshape(1, 1), 0.5);
}

} // namespace

CellPictures::CellPictures(const cv::Mat& picture, const Lattice& lattice) {
    constexpr float lightestDarkTheme = 130;
    cv::cvtColor(straighten(picture, lattice, side), grey_, cv::COLOR_BGR2GRAY);
    const cv::Mat1b lightStrokes = strokesIn(grey_, cv::MORPH_TOPHAT);
    const cv::Mat1b darkStrokes = strokesIn(grey_, cv::MORPH_BLACKHAT);
    double lightInk = 0;
    double darkInk = 0;
    double lineContrast = 0;
    for (const cv::Point place : placesOf(size())) {
        const float ground = middleGreyOf(cell(place));
        const cv::Rect inside = insideOfCell(place);
        const double light =
            ground < lightestDarkTheme ? strokeInk(lightStrokes(inside), grey_(inside) - ground) : 0;
        lightInk += light;
        darkInk += strokeInk(darkStrokes(inside), ground - grey_(inside));
        // The cells with ink are the open ones, so their lines tell.
        lineContrast += light * (cv::mean(cell(place).col(side - 1))[0] - ground);
    }
    darkTheme_ = lightInk > 1.3 * darkInk;
    lightLines_ = darkTheme_ && lineContrast > 0;
}

cv::Mat1b CellPictures::withDarkLines(cv::Point place) const {
    if (!darkTheme_)
        return cell(place);
    if (lightLines_)
        return cv::Mat(~cell(place));
    return cv::Mat(cv::min(cell(place), middleGreyOf(cell(place))));
}

std::vector<cv::Point> placesOf(cv::Size size) {
    std::vector<cv::Point> places;
    for (int row = 0; row < size.height; ++row)
        for (int col = 0; col < size.width; ++col)
            places.emplace_back(col, row);
    return places;
}

double squareShare(const cv::Mat1b& open) {
    int squares = 0;
    for (const cv::Point place : placesOf(open.size() - cv::Size(1, 1)))
        squares += cv::countNonZero(open(cv::Rect(place, cv::Size(2, 2)))) == 4;
    return squares / std::max(1.0, static_cast<double>(cv::countNonZero(open)));
}

} // namespace cwh
