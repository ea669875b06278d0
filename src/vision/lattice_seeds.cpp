#include "vision/lattice_seeds.h"

#include <opencv2/imgproc.hpp>

#include <algorithm>
#include <cmath>
#include <functional>
#include <optional>

namespace cwh {

namespace {

/// In pixels of a level. Larger cells are found on a smaller level.
constexpr int smallestSeed = 8;
constexpr int largestSeed = 220;
constexpr std::size_t mostSeeds = 5000;
constexpr int seedInkWindow = 13;
constexpr double seedInkShare = 0.975;
/// The patch stops short of the middle of the lines around it, by this many pixels in all.
constexpr double seedLineWidth = 3;

cv::Mat1b paperBetweenInk(const cv::Mat1b& grey) {
    cv::Mat1b surroundings;
    cv::blur(grey, surroundings, {seedInkWindow, seedInkWindow});
    surroundings.convertTo(surroundings, -1, seedInkShare);
    return grey >= surroundings;
}

/// The hull is used, because writing that touches a line bites into the patch.
std::optional<CellShape> shapeOfPatch(const cv::Mat1b& patch) {
    std::vector<std::vector<cv::Point>> contours;
    cv::findContours(patch, contours, cv::RETR_EXTERNAL, cv::CHAIN_APPROX_SIMPLE);
    std::vector<cv::Point> hull;
    cv::convexHull(contours.front(), hull);
    const double tilt = std::remainder(cv::minAreaRect(hull).angle, 90) * CV_PI / 180;
    std::vector<cv::Point2f> corners;
    for (const double eighths : {5, 7, 1, 3}) {
        const cv::Point2d outwards(std::cos(tilt + eighths * CV_PI / 4),
                                   std::sin(tilt + eighths * CV_PI / 4));
        corners.emplace_back(
            std::ranges::max(hull, {}, [&](cv::Point point) { return outwards.dot(point); }));
    }
    if (cv::contourArea(corners) < 0.8 * cv::contourArea(hull))
        return std::nullopt;
    const auto widened = [](cv::Point2f span) {
        return span * (1 + seedLineWidth / (cv::norm(span) + 0.01));
    };
    return CellShape{(corners[0] + corners[1] + corners[2] + corners[3]) / 4,
                     widened((corners[1] + corners[2] - corners[0] - corners[3]) / 2),
                     widened((corners[2] + corners[3] - corners[0] - corners[1]) / 2)};
}

void addSeedsOfLevel(const LinePicture& picture, int level, std::vector<CellShape>& seeds) {
    const cv::Mat1b& grey = picture.levels()[level];
    cv::Mat1i labels;
    cv::Mat1i stats;
    cv::Mat centroids;
    const int count = cv::connectedComponentsWithStats(paperBetweenInk(grey), labels, stats, centroids, 4);
    for (int label = 1; label < count; ++label) {
        const cv::Rect box(stats(label, cv::CC_STAT_LEFT), stats(label, cv::CC_STAT_TOP),
                           stats(label, cv::CC_STAT_WIDTH), stats(label, cv::CC_STAT_HEIGHT));
        const auto [shorter, longer] = std::minmax(box.width, box.height);
        if (shorter < smallestSeed || longer > std::min(largestSeed, 2 * shorter) ||
            3 * stats(label, cv::CC_STAT_AREA) < box.area())
            continue;
        const double cellGrey = cv::mean(grey(box))[0];
        if (cellGrey < picture.cellGreys().start || cellGrey >= picture.cellGreys().end)
            continue;
        const std::optional<CellShape> shape = shapeOfPatch(labels(box) == label);
        if (!shape || !shape->isSquarish())
            continue;
        const auto inPicture = [&](float x, float y) {
            return picture.fromLevel(shape->at(x, y) + cv::Point2f(box.tl()), level);
        };
        const cv::Point2f centre = inPicture(0, 0);
        seeds.push_back({centre, inPicture(1, 0) - centre, inPicture(0, 1) - centre});
    }
}

} // namespace

bool CellShape::isSquarish() const {
    constexpr double greatestStretch = 1.7;
    constexpr double leastSine = 0.85;
    const double width = cv::norm(right);
    const double height = cv::norm(down);
    return width < greatestStretch * height && height < greatestStretch * width &&
           area() > leastSine * width * height;
}

std::vector<CellShape> findSeedCells(const LinePicture& picture) {
    std::vector<CellShape> seeds;
    for (int level = 0; level < std::ssize(picture.levels()); ++level)
        addSeedsOfLevel(picture, level, seeds);
    std::ranges::stable_sort(seeds, std::greater(), &CellShape::area);
    seeds.resize(std::min(seeds.size(), mostSeeds));
    return seeds;
}

} // namespace cwh
