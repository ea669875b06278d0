#include "vision/crossword_blocks.h"

#include "vision/quantile.h"

#include <opencv2/imgproc.hpp>

#include <algorithm>
#include <cmath>

namespace cwh {

namespace {

/// A contrast is the share of the light that the darker of two greys has lost.
constexpr float leastBlockContrast = 0.1F;
constexpr float paleBlockContrast = 0.4F;
/// As shares of the blocks' contrast: a step below the first is shading, and one above the second is a block.
constexpr float shadingStep = 0.4F;
constexpr float blockStep = 0.7F;

constexpr int tonePatches = 4;
constexpr int toneMargin = 6;

float contrastOf(float from, float to) {
    constexpr float black = 12;
    return (from - to) / (std::max(from, to) + black);
}

/// A cell's inside, averaged in patches. Hatching darkens them all, and writing leaves some clean.
struct CellTone {
    cv::Mat1f patches;
    float ground = 0;
    /// It has a number, a letter or writing.
    bool inked = false;
};

/// The grey of the patches that have the least ink.
float groundOf(const cv::Mat1f& patches, bool darkTheme) {
    return quantileOf(patches.clone().reshape(1, 1), darkTheme ? 0.15 : 0.85);
}

CellTone toneOf(const CellPictures& cells, cv::Point place) {
    constexpr float leastInkContrast = 0.12F;
    constexpr int inside = CellPictures::side - 2 * toneMargin;
    CellTone tone;
    const cv::Mat1f greys = cells.cell(place)(cv::Rect(toneMargin, toneMargin, inside, inside));
    cv::resize(greys, tone.patches, {tonePatches, tonePatches}, 0, 0, cv::INTER_AREA);
    tone.ground = groundOf(tone.patches, cells.isDarkTheme());
    const float usual = quantileOf(tone.patches.reshape(1, 1), 0.5);
    tone.inked = std::ranges::any_of(tone.patches, [&](float patch) {
        return contrastOf(usual, patch) * (cells.isDarkTheme() ? -1 : 1) > leastInkContrast;
    });
    return tone;
}

/// How much darker one cell is than its neighbour. Cells are counted row by row.
struct ToneStep {
    int from = 0;
    int to = 0;
    float contrast = 0;
};

/// A step must show both between the two whole cells and between the patches that face each other.
float stepBetween(const CellTone& from, const CellTone& to, bool sideBySide, bool darkTheme) {
    const auto facing = [&](const CellTone& tone, int index) {
        return groundOf(sideBySide ? tone.patches.col(index) : tone.patches.row(index), darkTheme);
    };
    const float atLine = contrastOf(facing(from, tonePatches - 1), facing(to, 0));
    const float overall = contrastOf(from.ground, to.ground);
    return std::clamp(atLine, std::min(overall, 0.F), std::max(overall, 0.F));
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

/// That of the darkest kind of cell that there is more than a stray one of.
float contrastOfBlocks(const std::vector<ToneStep>& steps) {
    std::vector<float> sizes(steps.size());
    std::ranges::transform(steps, sizes.begin(),
                           [](const ToneStep& step) { return std::abs(step.contrast); });
    const float high = quantileOf(sizes, 0.985);
    std::erase_if(sizes, [&](float size) { return size < blockStep * high; });
    return quantileOf(sizes, 0.5);
}

/// The levels that best explain the steps, with 0 for the usual cell and 1 for a block's step darker.
/// Steps that disagree with the others lose their weight.
std::vector<float> levelsFrom(const std::vector<ToneStep>& steps, std::size_t count, float blockContrast) {
    constexpr int rounds = 300;
    constexpr float pullToUsual = 0.01F;
    std::vector<float> levels(count);
    for (int round = 0; round < rounds; ++round) {
        std::vector<float> sums(count);
        std::vector<float> weights(count, pullToUsual);
        for (const ToneStep& step : steps) {
            const float size =
                (std::abs(step.contrast) / blockContrast - shadingStep) / (blockStep - shadingStep);
            const float rise = std::copysign(std::clamp(size, 0.F, 1.F), step.contrast);
            const float error = rise - (levels[step.to] - levels[step.from]);
            const float weight = 1 / (1 + 4 * std::abs(error));
            sums[step.to] += weight * error;
            sums[step.from] -= weight * error;
            weights[step.to] += weight;
            weights[step.from] += weight;
        }
        for (std::size_t i = 0; i < count; ++i)
            levels[i] += 0.8F * (sums[i] - pullToUsual * levels[i]) / weights[i];
    }
    const float usual = quantileOf(levels, 0.5);
    for (float& level : levels)
        level -= usual;
    return levels;
}

struct ToneClass {
    int count = 0;
    double inkedShare = 0;
};

ToneClass classAt(float level, const std::vector<float>& levels, const std::vector<CellTone>& tones) {
    int count = 0;
    int inked = 0;
    for (std::size_t i = 0; i < levels.size(); ++i) {
        if (std::round(levels[i]) == level) {
            ++count;
            inked += tones[i].inked;
        }
    }
    return {count, inked / std::max<double>(count, 1)};
}

/// The usual cell is a block if blocks are in the majority, and blocks may be light in a dark theme.
void makeOpenCellsZero(std::vector<float>& levels, const std::vector<CellTone>& tones, bool darkTheme) {
    const ToneClass lighter = classAt(-1, levels, tones);
    if (lighter.count <= classAt(1, levels, tones).count)
        return;
    const bool lighterAreOpen = lighter.inkedShare >= classAt(0, levels, tones).inkedShare;
    for (float& level : levels) {
        if (darkTheme && !lighterAreOpen)
            level = -level;
        else if (lighter.count > 0.15 * levels.size())
            level += 1;
    }
}

} // namespace

SeenBlocks findBlocks(const CellPictures& cells) {
    constexpr double inkedShareOfShading = 0.2;
    constexpr float inkedBlock = 0.4F;
    std::vector<CellTone> tones;
    for (const cv::Point place : placesOf(cells.size()))
        tones.push_back(toneOf(cells, place));
    const std::vector<ToneStep> steps = stepsOf(cells, tones);
    const float contrast = contrastOfBlocks(steps);
    SeenBlocks blocks{cv::Mat1f::zeros(cells.size()), contrast < paleBlockContrast};
    if (contrast < leastBlockContrast)
        return blocks;

    std::vector<float> levels = levelsFrom(steps, tones.size(), contrast);
    makeOpenCellsZero(levels, tones, cells.isDarkTheme());
    const bool couldBeShading = blocks.arePale || cells.isDarkTheme();
    if (blocks.arePale && classAt(1, levels, tones).inkedShare > inkedShareOfShading)
        return blocks;
    for (int i = 0; i < std::ssize(levels); ++i)
        blocks.closed(i) = std::clamp(levels[i], 0.F, couldBeShading && tones[i].inked ? inkedBlock : 1.F);
    return blocks;
}

} // namespace cwh
