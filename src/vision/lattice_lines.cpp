#include "vision/lattice_lines.h"

#include "vision/quantile.h"

#include <opencv2/imgproc.hpp>

#include <algorithm>
#include <array>
#include <cmath>
#include <limits>
#include <numeric>

namespace cwh {

namespace {

constexpr float largestLevelSide = 2000;
/// A smaller picture is enlarged, to open up its cells.
constexpr float thumbnailSide = 400;
constexpr int smallestLevelSide = 60;
constexpr int lightestDarkCell = 125;

constexpr int stepsPerCell = 32;
constexpr float longestStep = 1.4F;
constexpr int greatestReach = 10;
/// A line this many steps from its place counts half, so a heavy rule beside the grid is not taken for its
/// edge.
constexpr float halvingDistance = 2.5F;
/// In cells.
constexpr float croppedLineReach = 0.08F;
/// A side is looked at in stretches, and a line must show in each, as a letter's stroke does not.
constexpr int stretchCount = 4;
constexpr int sliceCount = 2 * stretchCount;
/// Ink that is shorter than this many slices of a side is a number or a letter.
constexpr int shortestLine = 5;
constexpr float sideEndMargin = 0.08F;
constexpr std::array<float, 9> ridgeFilter{0.14F, 0.26F, 0.15F, -0.27F, -0.56F, -0.27F, 0.15F, 0.26F, 0.14F};
constexpr int ridgeRadius = ridgeFilter.size() / 2;
/// Keeps the noise in black areas from counting as contrast.
constexpr float brightnessFloor = 25;

using SideSlices = std::array<float, sliceCount>;
using LineProfile = std::array<float, 2 * (greatestReach + ridgeRadius) + 1>;

struct RidgeProfiles {
    /// For each step across each stretch, how much darker it is than the steps around it.
    std::array<LineProfile, stretchCount> stretches{};
    float brightness = 0;
};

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

/// Wipes out numbers and letters, which would outshine a thin line beside them.
void wipeShortInk(SideSlices& greys) {
    SideSlices wiped;
    wiped.fill(std::numeric_limits<float>::max());
    for (int first = 0; first + shortestLine <= sliceCount; ++first) {
        const float lightest = *std::max_element(greys.begin() + first, greys.begin() + first + shortestLine);
        for (int slice = first; slice < first + shortestLine; ++slice)
            wiped[slice] = std::min(wiped[slice], lightest);
    }
    greys = wiped;
}

SideSlices greysAlong(const cv::Mat1b& grey, cv::Point2f from, cv::Point2f along) {
    const auto at = [&](float slice) {
        return greyBetweenPixels(
            grey, from + along * (sideEndMargin + slice / sliceCount * (1 - 2 * sideEndMargin)));
    };
    SideSlices greys;
    for (int slice = 0; slice < sliceCount; ++slice)
        greys[slice] = (at(slice + 0.25F) + at(slice + 0.75F)) / 2;
    return greys;
}

RidgeProfiles ridgesAcross(const cv::Mat1b& grey, cv::Point2f from, cv::Point2f along, cv::Point2f step,
                           int reach) {
    const int radius = reach + ridgeRadius;
    std::array<LineProfile, stretchCount> profiles{};
    for (int i = -radius; i <= radius; ++i) {
        SideSlices greys = greysAlong(grey, from + step * i, along);
        wipeShortInk(greys);
        for (int slice = 0; slice < sliceCount; ++slice)
            profiles[slice / 2][i + radius] += greys[slice] / 2;
    }
    RidgeProfiles ridges;
    for (int stretch = 0; stretch < stretchCount; ++stretch) {
        const LineProfile& profile = profiles[stretch];
        const float brightness = std::ranges::max(profile);
        ridges.brightness += brightness / stretchCount;
        for (int i = 0; i <= 2 * reach; ++i)
            ridges.stretches[stretch][i] =
                std::inner_product(ridgeFilter.begin(), ridgeFilter.end(), &profile[i], 0.F) /
                (brightness + brightnessFloor);
    }
    return ridges;
}

/// Where a parabola through three values peaks, from the middle one.
float peakBetween(float before, float at, float after) {
    const float bend = 2 * at - before - after;
    return bend > 0 ? std::clamp((after - before) / (2 * bend), -0.5F, 0.5F) : 0;
}

/// The line at one step, with no shift.
SeenLine ridgeAt(const RidgeProfiles& ridges, int step) {
    std::array<float, stretchCount> values{};
    std::ranges::transform(ridges.stretches, values.begin(),
                           [&](const LineProfile& ridge) { return ridge[step]; });
    const auto [least, most] = std::ranges::minmax(values);
    return {.strength = least, .lightStrength = -most};
}

SeenLine bestRidge(const RidgeProfiles& ridges, int reach, cv::Point2f step) {
    SeenLine line;
    LineProfile sums{};
    int best = reach;
    float bestScore = 0;
    float lightStrength = 0;
    for (int i = 0; i <= 2 * reach; ++i) {
        for (const LineProfile& ridge : ridges.stretches)
            sums[i] += ridge[i];
        const SeenLine here = ridgeAt(ridges, i);
        lightStrength = std::max(lightStrength, here.lightStrength);
        const float distance = (i - reach) / halvingDistance;
        const float score = here.strength / (1 + distance * distance);
        const bool isPeak = here.strength >= std::max(ridgeAt(ridges, std::max(i - 1, 0)).strength,
                                                      ridgeAt(ridges, std::min(i + 1, 2 * reach)).strength);
        if (isPeak && score > bestScore) {
            best = i;
            bestScore = score;
            line = here;
        }
    }
    line.lightStrength = lightStrength;
    line.brightness = ridges.brightness;
    const bool inside = best > 0 && best < 2 * reach;
    line.shift =
        step * (best - reach + (inside ? peakBetween(sums[best - 1], sums[best], sums[best + 1]) : 0));
    return line;
}

/// The least depth of the line over its usual depth. A number can darken only one side of it.
float evennessAlong(const cv::Mat1b& grey, cv::Point2f from, cv::Point2f along, cv::Point2f step) {
    constexpr int beside = 3;
    const SideSlices line = greysAlong(grey, from, along);
    const SideSlices before = greysAlong(grey, from - step * beside, along);
    const SideSlices after = greysAlong(grey, from + step * beside, along);
    SideSlices depths;
    for (int slice = 0; slice < sliceCount; ++slice)
        depths[slice] = std::max(before[slice], after[slice]) - line[slice];
    std::ranges::sort(depths);
    return depths[0] > 0 ? depths[0] / depths[sliceCount / 2] : 0;
}

} // namespace

LinePicture::LinePicture(const cv::Mat& picture) : size_(picture.size()) {
    cv::Mat1b grey;
    cv::cvtColor(picture, grey, cv::COLOR_BGR2GRAY);
    const auto longerSide = static_cast<float>(std::max(grey.cols, grey.rows));
    firstScale_ = longerSide < thumbnailSide ? 2 : std::min(1.F, largestLevelSide / longerSide);
    // Two pixels are the fewest to sample between, however narrow the picture.
    const auto scaled = [&](int side) { return std::max(2, cvRound(side * firstScale_)); };
    cv::resize(grey, levels_.emplace_back(), {scaled(grey.cols), scaled(grey.rows)}, 0, 0,
               firstScale_ > 1 ? cv::INTER_CUBIC : cv::INTER_AREA);
    while (std::min(levels_.back().cols, levels_.back().rows) >= 2 * smallestLevelSide) {
        cv::Mat1b half;
        cv::resize(levels_.back(), half, {}, 0.5, 0.5, cv::INTER_AREA);
        levels_.push_back(half);
    }
}

LinePicture LinePicture::inverted() const {
    LinePicture negative = *this;
    negative.cellGreys_ = {255 - lightestDarkCell, 256};
    for (cv::Mat1b& level : negative.levels_)
        level = cv::Mat(~level);
    return negative;
}

LinePicture LinePicture::withoutLightInk() const {
    constexpr int widestStroke = 7;
    LinePicture wiped = *this;
    wiped.cellGreys_ = {0, lightestDarkCell};
    for (cv::Mat1b& level : wiped.levels_) {
        level = level.clone();
        cv::morphologyEx(level, level, cv::MORPH_OPEN, cv::Mat1b::ones(widestStroke, widestStroke));
    }
    return wiped;
}

int LinePicture::levelFor(cv::Point2f step) const {
    const double halvings = std::ceil(std::log2(std::max(1.0, cv::norm(step) * firstScale_ / longestStep)));
    return static_cast<int>(std::min<double>(halvings, levels_.size() - 1));
}

cv::Point2f LinePicture::toLevel(cv::Point2f place, int level) const {
    const cv::Point2f half(0.5F, 0.5F);
    return (place + half) * std::ldexp(firstScale_, -level) - half;
}

cv::Point2f LinePicture::fromLevel(cv::Point2f place, int level) const {
    const cv::Point2f half(0.5F, 0.5F);
    return (place + half) / std::ldexp(firstScale_, -level) - half;
}

float LinePicture::distanceToEdge(cv::Point2f place) const {
    return std::min({place.x, place.y, size_.width - 1 - place.x, size_.height - 1 - place.y});
}

SeenLine LinePicture::findLine(cv::Point2f from, cv::Point2f to, cv::Point2f across, float reach) const {
    const cv::Point2f step = across / stepsPerCell;
    const int level = levelFor(step);
    const float scale = std::ldexp(firstScale_, -level);
    const int steps = std::clamp(cvRound(reach * stepsPerCell), 1, greatestReach);
    const cv::Mat1b& grey = levels_[level];
    const cv::Point2f start = toLevel(from, level);
    const cv::Point2f along = (to - from) * scale;
    SeenLine line = bestRidge(ridgesAcross(grey, start, along, step * scale, steps), steps, step);
    line.evenness = evennessAlong(grey, start + line.shift * scale, along, step * scale);
    line.cropped = std::max(std::abs(distanceToEdge(from)), std::abs(distanceToEdge(to))) <
                   croppedLineReach * cv::norm(across);
    return line;
}

std::vector<float> LinePicture::changesAlong(cv::Point2f from, cv::Point2f to) const {
    constexpr int stepCount = 12;
    const cv::Point2f step = (to - from) / stepCount;
    const int level = levelFor(step / 2);
    const auto greyAt = [&](int i) {
        return greyBetweenPixels(levels_[level], toLevel(from + step * i, level));
    };
    std::vector<float> changes(stepCount);
    for (int i = 0; i < stepCount; ++i) {
        const float before = greyAt(i);
        const float after = greyAt(i + 1);
        changes[i] = std::abs(after - before) / (std::max(before, after) + 4 * brightnessFloor);
    }
    return changes;
}

float faintestLine(std::vector<float> strengths) {
    constexpr float grain = 0.002F;
    // The edges of blocks are far stronger than lines, so the weaker strengths are the typical ones.
    return std::max(grain, 0.2F * quantileOf(std::move(strengths), 0.3));
}

} // namespace cwh
