#include "vision/handwriting.h"

#include "vision/quantile.h"

#include <opencv2/imgproc.hpp>

#include <algorithm>
#include <cmath>
#include <optional>

namespace cwh {
namespace {

/// Glyphs are enlarged, to be matched and measured to half a pixel.
constexpr int glyphZoom = 2;
/// In an enlarged cell: the part that is clear of its number and lines, and where a twin is looked for.
const cv::Rect glyphCore(18, 18, 28, 32);
const cv::Rect twinSearchArea(12, 12, 40, 44);
constexpr int mostTwinsCompared = 6;

/// Two printed copies of a glyph correlate at least this well, and two handwritten ones seldom do.
constexpr float printedLikeness = 0.975F;
constexpr float handwrittenLikeness = 0.93F;
constexpr float printHeightTolerance = 0.13F;
/// A grid in which less than this share looks handwritten is probably all print.
constexpr float strayShare = 0.1F;

// How many times each finding multiplies the odds on handwriting.
constexpr float oddsWithExactTwin = 0.03F;
constexpr float oddsWithUnlikeTwins = 5;
constexpr float oddsAtOddHeight = 20;
constexpr float oddsAmongPrint = 0.02F;

void multiplyOdds(float& chance, float factor) {
    chance = chance * factor / (chance * factor + 1 - chance);
}

cv::Mat enlargedShape(const CellInk& ink) {
    cv::Mat shape;
    cv::resize(ink.pixels / ink.strength, shape, {}, glyphZoom, glyphZoom, cv::INTER_CUBIC);
    cv::GaussianBlur(shape, shape, {}, 1);
    return shape;
}

float likenessOfShapes(const cv::Mat& first, const cv::Mat& second) {
    cv::Mat1f matches;
    cv::matchTemplate(second(twinSearchArea), first(glyphCore), matches, cv::TM_CCOEFF_NORMED);
    return *std::max_element(matches.begin(), matches.end());
}

/// How well a glyph matches another copy of its symbol, if there is one.
std::optional<float> likenessToTwin(const std::vector<CellGlyph>& glyphs, const std::vector<cv::Mat>& shapes,
                                    std::size_t index) {
    std::optional<float> best;
    int compared = 0;
    for (std::size_t step = 1; step < glyphs.size() && compared < mostTwinsCompared; ++step) {
        const std::size_t twin = (index + step) % glyphs.size();
        if (glyphs[twin].symbol != glyphs[index].symbol)
            continue;
        best = std::max(best.value_or(0), likenessOfShapes(shapes[index], shapes[twin]));
        if (best >= printedLikeness)
            break;
        ++compared;
    }
    return best;
}

/// The height of the strokes that pass through the cell's core.
float heightOfShape(const cv::Mat& shape) {
    std::vector<std::vector<cv::Point>> strokes;
    cv::findContours(shape > 0.4, strokes, cv::RETR_LIST, cv::CHAIN_APPROX_SIMPLE);
    cv::Rect whole;
    for (const auto& stroke : strokes)
        if (std::ranges::any_of(stroke, [](cv::Point point) { return glyphCore.contains(point); }))
            whole |= cv::boundingRect(stroke);
    return whole.height;
}

void weighTwins(std::vector<CellGlyph>& glyphs, const std::vector<cv::Mat>& shapes) {
    for (std::size_t index = 0; index < glyphs.size(); ++index) {
        const std::optional<float> likeness = likenessToTwin(glyphs, shapes, index);
        if (likeness >= printedLikeness)
            multiplyOdds(glyphs[index].handwritten, oddsWithExactTwin);
        else if (likeness && *likeness < handwrittenLikeness)
            multiplyOdds(glyphs[index].handwritten, oddsWithUnlikeTwins);
    }
}

void weighHeights(std::vector<CellGlyph>& glyphs, const std::vector<cv::Mat>& shapes) {
    std::vector<float> printHeights;
    for (std::size_t index = 0; index < glyphs.size(); ++index)
        if (glyphs[index].handwritten < 0.5F)
            printHeights.push_back(heightOfShape(shapes[index]));
    const float usual = quantileOf(printHeights, 0.5);
    for (std::size_t index = 0; index < glyphs.size(); ++index)
        if (std::abs(heightOfShape(shapes[index]) - usual) > printHeightTolerance * usual)
            multiplyOdds(glyphs[index].handwritten, oddsAtOddHeight);
}

} // namespace

void weighHandwriting(std::vector<CellGlyph>& glyphs) {
    std::vector<cv::Mat> shapes(glyphs.size());
    std::ranges::transform(glyphs, shapes.begin(), enlargedShape, &CellGlyph::ink);
    weighTwins(glyphs, shapes);
    if (handwrittenShare(glyphs) >= strayShare) {
        weighHeights(glyphs, shapes);
        return;
    }
    for (CellGlyph& glyph : glyphs)
        multiplyOdds(glyph.handwritten, oddsAmongPrint);
}

float handwrittenShare(const std::vector<CellGlyph>& glyphs) {
    float share = 0;
    for (const CellGlyph& glyph : glyphs)
        share += glyph.handwritten / glyphs.size();
    return share;
}

} // namespace cwh
