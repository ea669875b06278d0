#include "vision/crossword_tones.h"

#include "vision/quantile.h"

#include <opencv2/imgproc.hpp>

#include <algorithm>
#include <cmath>

namespace cwh {

namespace {

constexpr int tonePatches = 4;
constexpr int toneMargin = 6;

float contrastOf(float from, float to) {
    constexpr float black = 12;
    return (from - to) / (std::max(from, to) + black);
}

/// The smaller of the two if they have the same sign, or else 0.
float agreedPart(float one, float other) {
    return std::clamp(one, std::min(other, 0.F), std::max(other, 0.F));
}

float groundOf(const cv::Mat1f& patches, bool darkTheme) {
    return quantileOf(patches.clone().reshape(1, 1), darkTheme ? 0.15 : 0.85);
}

/// The edge of a shadow darkens whole rows and columns of patches, and is not counted.
std::vector<float> inkOfPatches(const CellTone& tone, bool darkTheme) {
    std::vector<float> inks;
    for (const cv::Point patch : placesOf(tone.patches.size())) {
        const float clean = groundOf(tone.patches.row(patch.y), darkTheme) +
                            groundOf(tone.patches.col(patch.x), darkTheme) - tone.ground;
        inks.push_back((clean - tone.patches(patch)) * (darkTheme ? -1 : 1));
    }
    return inks;
}

CellTone toneOf(const CellPictures& cells, cv::Point place) {
    constexpr float leastInkContrast = 0.1F;
    constexpr float leastInk = 7;
    constexpr int inside = CellPictures::side - 2 * toneMargin;
    CellTone tone;
    const cv::Mat1f greys = cells.cell(place)(cv::Rect(toneMargin, toneMargin, inside, inside));
    cv::resize(greys, tone.patches, {tonePatches, tonePatches}, 0, 0, cv::INTER_AREA);
    tone.ground = groundOf(tone.patches, cells.isDarkTheme());
    const float nextCleanest = quantileOf(tone.patches.reshape(1, 1), cells.isDarkTheme() ? 0.35 : 0.65);
    tone.scribbled = std::abs(contrastOf(tone.ground, nextCleanest)) > leastInkContrast / 2;
    const std::vector<float> inks = inkOfPatches(tone, cells.isDarkTheme());
    const float least = std::max(leastInk, leastInkContrast * tone.ground);
    tone.inked = std::ranges::max(inks) > least;
    tone.numbered = inks.front() > std::max(least, 2 * quantileOf(inks, 0.75));
    return tone;
}

/// A step must show both between the two whole cells and at the line, beyond any slope of light that runs
/// through both of them.
float stepBetween(const CellTone& from, const CellTone& to, bool sideBySide, bool darkTheme) {
    constexpr float patchesOverLine =
        1 + 2.F * toneMargin * tonePatches / (CellPictures::side - 2 * toneMargin);
    const auto strip = [&](const CellTone& tone, int index) {
        return groundOf(sideBySide ? tone.patches.col(index) : tone.patches.row(index), darkTheme);
    };
    const float before = strip(from, tonePatches - 1);
    const float after = strip(to, 0);
    const float slope =
        agreedPart(contrastOf(strip(from, tonePatches - 2), before), contrastOf(after, strip(to, 1)));
    return agreedPart(contrastOf(before, after) - slope * patchesOverLine,
                      contrastOf(from.ground, to.ground));
}

} // namespace

std::vector<CellTone> tonesOf(const CellPictures& cells) {
    std::vector<CellTone> tones;
    for (const cv::Point place : placesOf(cells.size()))
        tones.push_back(toneOf(cells, place));
    return tones;
}

std::vector<ToneStep> stepsOf(const CellPictures& cells, const std::vector<CellTone>& tones) {
    std::vector<ToneStep> steps;
    const int width = cells.size().width;
    for (const cv::Point place : placesOf(cells.size())) {
        for (const cv::Point next : {place + cv::Point(1, 0), place + cv::Point(0, 1)}) {
            const int from = place.y * width + place.x;
            const int to = next.y * width + next.x;
            if (cells.contains(next))
                steps.push_back(
                    {from, to, stepBetween(tones[from], tones[to], next.y == place.y, cells.isDarkTheme())});
        }
    }
    return steps;
}

} // namespace cwh
