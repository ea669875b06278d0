#include "vision/crossword_blocks.h"

#include "vision/crossword_tones.h"
#include "vision/quantile.h"

#include <opencv2/imgproc.hpp>

#include <algorithm>
#include <array>
#include <cmath>

namespace cwh {

namespace {

/// A contrast is the share of the light that the darker of two greys has lost.
constexpr float leastBlockContrast = 0.1F;
constexpr float paleBlockContrast = 0.4F;
/// As shares of the blocks' contrast: a step below the first is shading, and one above the second is a block.
constexpr float shadingStep = 0.4F;
constexpr float blockStep = 0.7F;

/// That of the darkest kind of cell that there is more than a stray one of.
float contrastOfBlocks(const std::vector<ToneStep>& steps, const std::vector<CellTone>& tones) {
    std::vector<float> sizes;
    for (const ToneStep& step : steps) {
        // A cell that is scribbled over varies by as much as it is dark.
        const CellTone& darker = tones[step.contrast > 0 ? step.to : step.from];
        const float spread = darker.ground - quantileOf(darker.patches.reshape(1, 1), 0.15);
        const bool isEven = spread < 0.7F * std::abs(tones[step.from].ground - tones[step.to].ground);
        sizes.push_back(isEven ? std::abs(step.contrast) : 0);
    }
    float high = quantileOf(sizes, 0.985);
    // A barred grid may have a single block.
    if (high < leastBlockContrast && quantileOf(sizes, 1) >= paleBlockContrast)
        high = quantileOf(sizes, 1);
    std::erase_if(sizes, [&](float size) { return size < blockStep * high; });
    return quantileOf(sizes, 0.5);
}

/// The levels that best explain the steps, with 0 for the usual cell and 1 for a block's step darker.
/// Steps that disagree with the others lose their weight.
std::vector<float> levelsFrom(const std::vector<ToneStep>& steps, const std::vector<CellTone>& tones,
                              float blockContrast) {
    constexpr int rounds = 300;
    // What the edge of a shadow leaves in the steps would add up, but numbered cells anchor the open level.
    constexpr float pullOfNumber = 1.5F;
    constexpr float pullOfPaper = 0.01F;
    const auto weightOf = [](float error) { return 1 / (1 + 4 * std::abs(error)); };
    const std::size_t count = tones.size();
    std::vector<float> levels(count);
    for (int round = 0; round < rounds; ++round) {
        std::vector<float> sums(count);
        std::vector<float> weights(count);
        for (const ToneStep& step : steps) {
            const float size =
                (std::abs(step.contrast) / blockContrast - shadingStep) / (blockStep - shadingStep);
            const float rise = std::copysign(std::clamp(size, 0.F, 1.F), step.contrast);
            const float error = rise - (levels[step.to] - levels[step.from]);
            const float weight = weightOf(error);
            sums[step.to] += weight * error;
            sums[step.from] -= weight * error;
            weights[step.to] += weight;
            weights[step.from] += weight;
        }
        for (std::size_t i = 0; i < count; ++i) {
            const float pull = tones[i].numbered ? pullOfNumber * weightOf(levels[i]) : pullOfPaper;
            levels[i] += 0.8F * (sums[i] - pull * levels[i]) / (weights[i] + pull);
        }
    }
    const float usual = quantileOf(levels, 0.5);
    for (float& level : levels)
        level -= usual;
    return levels;
}

struct ToneClass {
    int count = 0;
    int inked = 0;
    int neatlyInked = 0;
};

ToneClass classAt(float level, const std::vector<float>& levels, const std::vector<CellTone>& tones) {
    ToneClass found;
    for (std::size_t i = 0; i < levels.size(); ++i) {
        if (std::round(levels[i]) == level) {
            ++found.count;
            found.inked += tones[i].inked;
            found.neatlyInked += tones[i].inked && !tones[i].scribbled;
        }
    }
    return found;
}

/// Blocks may be in the majority. In a dark theme they may be light, and the numbers tell which are open.
void makeOpenCellsZero(std::vector<float>& levels, const std::vector<CellTone>& tones, bool darkTheme,
                       bool arePale) {
    const auto inkedAt = [&](float level) { return classAt(level, levels, tones).inked; };
    constexpr int fewestOpenCells = 7;
    float open = 0;
    if (darkTheme)
        open = std::ranges::max(std::array{0.F, -1.F, 1.F}, {}, inkedAt);
    else if (classAt(-1, levels, tones).count >= std::max(fewestOpenCells, classAt(1, levels, tones).count) &&
             (!arePale || inkedAt(-1) > 2 * inkedAt(0)))
        open = -1;
    for (float& level : levels)
        level = darkTheme ? std::abs(level - open) : level - open;
}

/// Where the open cells lie below zero, a patch of light has been left in the levels.
void levelLitAreas(cv::Mat1f levels) {
    cv::Mat1f ground;
    cv::morphologyEx(levels, ground, cv::MORPH_OPEN, cv::Mat1b::ones(3, 3));
    levels -= cv::min(ground, 0);
}

} // namespace

SeenBlocks findBlocks(const CellPictures& cells) {
    constexpr double inkedShareOfShading = 0.2;
    constexpr float likelyShading = 0.35F;
    const std::vector<CellTone> tones = tonesOf(cells);
    const std::vector<ToneStep> steps = stepsOf(cells, tones);
    const float contrast = contrastOfBlocks(steps, tones);
    SeenBlocks blocks{cv::Mat1f::zeros(cells.size()), contrast < paleBlockContrast};
    if (contrast < leastBlockContrast)
        return blocks;

    std::vector<float> levels = levelsFrom(steps, tones, contrast);
    makeOpenCellsZero(levels, tones, cells.isDarkTheme(), blocks.arePale);
    levelLitAreas(cv::Mat1f(levels).reshape(1, cells.size().height));
    const ToneClass darker = classAt(1, levels, tones);
    const bool isShading = blocks.arePale && darker.neatlyInked > inkedShareOfShading * darker.count;
    for (int i = 0; i < std::ssize(levels); ++i) {
        float most = 1;
        if (tones[i].inked && (isShading || cells.isDarkTheme()))
            most = 0;
        else if (isShading || (blocks.arePale && tones[i].inked))
            most = likelyShading;
        blocks.closed(i) = std::clamp(levels[i], 0.F, most);
    }
    return blocks;
}

} // namespace cwh
