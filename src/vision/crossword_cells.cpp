#include "vision/crossword_cells.h"

#include "vision/quantile.h"

#include <opencv2/imgproc.hpp>

namespace cwh {

CellPictures::CellPictures(const cv::Mat& picture, const Lattice& lattice) {
    constexpr float lightestDarkTheme = 130;
    constexpr int margin = side / 10;
    cv::cvtColor(straighten(picture, lattice, side), m_grey, cv::COLOR_BGR2GRAY);
    std::vector<float> grounds;
    double lightInk = 0;
    for (const cv::Point place : placesOf(size())) {
        const cv::Mat1b inside = cell(place)(cv::Rect(margin, margin, side - 2 * margin, side - 2 * margin));
        const std::vector<float> greys = inside.clone().reshape(1, 1);
        grounds.push_back(quantileOf(greys, 0.5));
        lightInk += cv::mean(inside)[0] - grounds.back();
    }
    m_darkTheme = lightInk > 0 && quantileOf(grounds, 0.6) < lightestDarkTheme;
}

std::vector<cv::Point> placesOf(cv::Size size) {
    std::vector<cv::Point> places;
    for (int row = 0; row < size.height; ++row)
        for (int col = 0; col < size.width; ++col)
            places.emplace_back(col, row);
    return places;
}

bool isOpenwork(const cv::Mat1b& open) {
    int squares = 0;
    for (const cv::Point place : placesOf(open.size() - cv::Size(1, 1)))
        squares += cv::countNonZero(open(cv::Rect(place, cv::Size(2, 2)))) == 4;
    return 4 * squares < cv::countNonZero(open);
}

} // namespace cwh
