#include "vision/page_ink.h"

#include <opencv2/imgproc.hpp>

#include <algorithm>

namespace cwh {
namespace {

/// Light and contrast change slowly, so they are measured on a picture this many times smaller.
constexpr int lightShrinkage = 4;
/// In pixels of that picture: more than the thickest stroke of a title.
constexpr int lightWindow = 9;
/// How much darker than the paper ink is, at least, and as a share of the darkest ink nearby.
constexpr double faintestInk = 40;
constexpr double inkShare = 0.45;
constexpr double inkSharpening = 1;
constexpr int sharpeningWindow = 11;
constexpr int smallestLetter = 5;

cv::Mat shrunkForLight(const cv::Mat& grey) {
    cv::Mat small;
    cv::resize(grey, small, {grey.cols / lightShrinkage + 1, grey.rows / lightShrinkage + 1});
    return small;
}

cv::Mat squareKernel(int side) {
    return cv::getStructuringElement(cv::MORPH_RECT, {side, side});
}

} // namespace

cv::Mat withEvenLight(const cv::Mat& grey) {
    cv::Mat paper;
    cv::blur(grey, paper, {lightShrinkage, lightShrinkage});
    cv::morphologyEx(shrunkForLight(paper), paper, cv::MORPH_CLOSE, squareKernel(lightWindow));
    cv::blur(paper, paper, {3, 3});
    cv::resize(paper, paper, grey.size());
    cv::divide(grey, cv::max(paper, 1), paper, 255);
    return paper;
}

cv::Mat inkOf(const cv::Mat& even) {
    cv::Mat smooth;
    cv::GaussianBlur(even, smooth, {3, 3}, 0);
    cv::Mat darkest;
    cv::erode(smooth, darkest, squareKernel(lightShrinkage));
    cv::erode(shrunkForLight(darkest), darkest, squareKernel(lightWindow));
    cv::blur(darkest, darkest, {lightWindow, lightWindow});
    cv::Mat limit = cv::min(darkest * inkShare + 255 * (1 - inkShare), 255 - faintestInk);
    cv::resize(limit, limit, even.size());
    // Sharpened, so that blurred full stops and hairlines count.
    cv::Mat soft;
    cv::blur(smooth, soft, {sharpeningWindow, sharpeningWindow});
    cv::addWeighted(smooth, 1 + inkSharpening, soft, -inkSharpening, 0, smooth);
    return smooth < limit;
}

std::vector<cv::Rect> findInkMarks(const cv::Mat& ink, cv::Mat* labels) {
    cv::Mat found;
    cv::Mat1i stats;
    cv::Mat centres;
    const int count = cv::connectedComponentsWithStats(ink, labels ? *labels : found, stats, centres);
    std::vector<cv::Rect> marks;
    for (int label = 1; label < count; ++label)
        marks.emplace_back(stats(label, cv::CC_STAT_LEFT), stats(label, cv::CC_STAT_TOP),
                           stats(label, cv::CC_STAT_WIDTH), stats(label, cv::CC_STAT_HEIGHT));
    return marks;
}

std::vector<cv::Rect> lettersAmong(std::vector<cv::Rect> marks) {
    std::erase_if(marks, [](const cv::Rect& mark) { return mark.height < smallestLetter; });
    std::ranges::sort(marks, {}, &cv::Rect::x);
    std::vector<cv::Rect> letters;
    for (auto mark = marks.begin(); mark != marks.end(); ++mark) {
        const auto end =
            std::ranges::upper_bound(mark, marks.end(), mark->br().x + 2 * mark->height, {}, &cv::Rect::x);
        const auto beside = std::count_if(mark + 1, end, [&](const cv::Rect& other) {
            // The page may still be tilted.
            return 4 * std::abs(other.br().y - mark->br().y) <= mark->height + other.x - mark->x &&
                   2 * std::abs(other.height - mark->height) <= mark->height;
        });
        if (beside >= 2)
            letters.push_back(*mark);
    }
    return letters;
}

double usualHeight(const std::vector<cv::Rect>& marks) {
    std::vector<int> heights(marks.size());
    std::ranges::transform(marks, heights.begin(), &cv::Rect::height);
    std::ranges::sort(heights);
    return heights[heights.size() / 2];
}

} // namespace cwh
