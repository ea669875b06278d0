#include "vision/lattice_lines.h"

#include "vision/quantile.h"

#include <opencv2/imgproc.hpp>

#include <algorithm>
#include <array>
#include <cmath>
#include <numeric>

namespace cwh {

namespace {

constexpr float largestLevelSide = 2000;
constexpr int smallestLevelSide = 60;

constexpr int stepsPerCell = 32;
constexpr float longestStep = 1.4F;
constexpr int greatestReach = 10;
/// A side is looked at in stretches, and a line must show in each, as a letter's stroke does not.
constexpr int stretchCount = 4;
constexpr int samplesPerStretch = 4;
constexpr float sideEndMargin = 0.08F;
constexpr std::array<float, 9> ridgeFilter{0.14F, 0.26F, 0.15F, -0.27F, -0.56F, -0.27F, 0.15F, 0.26F, 0.14F};
constexpr int ridgeRadius = ridgeFilter.size() / 2;
/// Keeps the noise in black areas from counting as contrast.
constexpr float brightnessFloor = 25;

using LineProfile = std::array<float, 2 * (greatestReach + ridgeRadius) + 1>;
using StretchProfiles = std::array<LineProfile, stretchCount>;

float greyBetweenPixels(const cv::Mat1b& grey, cv::Point2f place) {
    const float x = std::clamp(place.x, 0.F, grey.cols - 1.001F);
    const float y = std::clamp(place.y, 0.F, grey.rows - 1.001F);
    const int col = static_cast<int>(x);
    const int row = static_cast<int>(y);
    const uchar* above = grey[row] + col;
    const uchar* below = grey[row + 1] + col;
    const float upper = above[0] + (above[1] - above[0]) * (x - col);
    const float lower = below[0] + (below[1] - below[0]) * (x - col);
    return upper + (lower - upper) * (y - row);
}

/// For each step across each stretch, how much darker it is than the steps around it.
StretchProfiles ridgesAcross(const cv::Mat1b& grey, cv::Point2f from, cv::Point2f along, cv::Point2f step,
                             int reach) {
    const int radius = reach + ridgeRadius;
    StretchProfiles ridges{};
    for (int stretch = 0; stretch < stretchCount; ++stretch) {
        LineProfile profile{};
        for (int sample = 0; sample < samplesPerStretch; ++sample) {
            const float share =
                (stretch * samplesPerStretch + sample + 0.5F) / (stretchCount * samplesPerStretch);
            const cv::Point2f centre = from + along * (sideEndMargin + share * (1 - 2 * sideEndMargin));
            for (int i = -radius; i <= radius; ++i)
                profile[i + radius] += greyBetweenPixels(grey, centre + step * static_cast<float>(i));
        }
        const float brightness = std::ranges::max(profile) + brightnessFloor * samplesPerStretch;
        for (int i = 0; i <= 2 * reach; ++i)
            ridges[stretch][i] =
                std::inner_product(ridgeFilter.begin(), ridgeFilter.end(), &profile[i], 0.F) / brightness;
    }
    return ridges;
}

/// Where a parabola through three values peaks, from the middle one.
float peakBetween(float before, float at, float after) {
    const float bend = 2 * at - before - after;
    return bend > 0 ? std::clamp((after - before) / (2 * bend), -0.5F, 0.5F) : 0;
}

SeenLine bestRidge(const StretchProfiles& ridges, int reach, cv::Point2f step) {
    SeenLine line;
    LineProfile sums{};
    int best = reach;
    float bestScore = 0;
    for (int i = 0; i <= 2 * reach; ++i) {
        const auto [least, most] = std::minmax({ridges[0][i], ridges[1][i], ridges[2][i], ridges[3][i]});
        for (const LineProfile& ridge : ridges)
            sums[i] += ridge[i];
        line.lightStrength = std::max(line.lightStrength, -most);
        const float distance = static_cast<float>(i - reach) / reach;
        const float score = least * (1 - 0.7F * distance * distance);
        if (score > bestScore) {
            best = i;
            bestScore = score;
            line.strength = least;
        }
    }
    const bool inside = best > 0 && best < 2 * reach;
    line.shift =
        step * (best - reach + (inside ? peakBetween(sums[best - 1], sums[best], sums[best + 1]) : 0));
    return line;
}

} // namespace

LinePicture::LinePicture(const cv::Mat& picture) : m_size(picture.size()) {
    cv::Mat1b grey;
    cv::cvtColor(picture, grey, cv::COLOR_BGR2GRAY);
    // Two pixels are the fewest to sample between, however narrow the picture.
    m_firstScale = std::min(1.F, largestLevelSide / std::max(grey.cols, grey.rows));
    const auto scaled = [&](int side) { return std::max(2, cvRound(side * m_firstScale)); };
    cv::resize(grey, m_levels.emplace_back(), {scaled(grey.cols), scaled(grey.rows)}, 0, 0, cv::INTER_AREA);
    while (std::min(m_levels.back().cols, m_levels.back().rows) >= 2 * smallestLevelSide) {
        cv::Mat1b half;
        cv::resize(m_levels.back(), half, {}, 0.5, 0.5, cv::INTER_AREA);
        m_levels.push_back(half);
    }
}

LinePicture LinePicture::inverted() const {
    LinePicture negative = *this;
    negative.m_inverted = !m_inverted;
    for (cv::Mat1b& level : negative.m_levels)
        level = cv::Mat(~level);
    return negative;
}

cv::Point2f LinePicture::fromLevel(cv::Point2f place, int level) const {
    const cv::Point2f half(0.5F, 0.5F);
    return (place + half) / std::ldexp(m_firstScale, -level) - half;
}

float LinePicture::distanceToEdge(cv::Point2f place) const {
    return std::min({place.x, place.y, m_size.width - 1 - place.x, m_size.height - 1 - place.y});
}

SeenLine LinePicture::findLine(cv::Point2f from, cv::Point2f to, cv::Point2f across, float reach) const {
    const cv::Point2f step = across / stepsPerCell;
    std::size_t level = 0;
    float scale = m_firstScale;
    for (; level + 1 < m_levels.size() && cv::norm(step) * scale > longestStep; ++level)
        scale /= 2;
    const cv::Point2f half(0.5F, 0.5F);
    const int steps = std::clamp(cvRound(reach * stepsPerCell), 1, greatestReach);
    return bestRidge(
        ridgesAcross(m_levels[level], (from + half) * scale - half, (to - from) * scale, step * scale, steps),
        steps, step);
}

float faintestLine(std::vector<float> strengths) {
    constexpr float grain = 0.002F;
    // The edges of blocks are far stronger than lines, so the weaker strengths are the typical ones.
    return std::max(grain, 0.2F * quantileOf(std::move(strengths), 0.3));
}

} // namespace cwh
