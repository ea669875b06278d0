#include "vision/crossword_marks.h"

#include <algorithm>
#include <array>
#include <cmath>

namespace cwh {

namespace {

/// In pixels of a cell. A letter O is smaller than the smallest.
constexpr int smallestCircle = 19;
constexpr int largestCircle = 25;
constexpr float besideCircle = 3;
constexpr int samplesPerArc = 7;
/// The arcs are those that face the corners, where a circle is clear of the lines.
constexpr double arcAngle = 42 * CV_PI / 180;

constexpr float faintestCircle = 0.02F;
constexpr float sureCircleEvenness = 0.4F;
constexpr float leastCircleEvenness = 0.2F;

using ArcDirections = std::array<std::array<cv::Point2f, samplesPerArc>, 4>;

ArcDirections arcDirections() {
    ArcDirections arcs;
    for (int arc = 0; arc < 4; ++arc) {
        for (int i = 0; i < samplesPerArc; ++i) {
            const double angle = (arc + 0.5) * CV_PI / 2 + arcAngle * (i / (samplesPerArc - 1.0) - 0.5);
            arcs[arc][i] = cv::Point2d(std::cos(angle), std::sin(angle));
        }
    }
    return arcs;
}

struct SeenRing {
    /// How much darker than both of its sides it is, nearly all the way round.
    float depth = 0;
    float evenness = 0;
};

SeenRing ringAt(const cv::Mat1b& cell, cv::Point2f centre, float radius) {
    static const ArcDirections arcs = arcDirections();
    const auto grey = [&](cv::Point2f direction, float distance) -> float {
        const cv::Point pixel = centre + direction * distance;
        return cell(std::clamp(pixel.y, 0, cell.rows - 1), std::clamp(pixel.x, 0, cell.cols - 1));
    };
    std::array<float, 4> depths{};
    std::array<float, 4> shallowest{};
    for (int arc = 0; arc < 4; ++arc) {
        std::array<float, samplesPerArc> along{};
        std::ranges::transform(arcs[arc], along.begin(), [&](cv::Point2f direction) {
            const float inside = grey(direction, radius - besideCircle);
            // Near a line, the outside is dark whether there is a circle or not.
            const float outside = grey(arcs[arc][samplesPerArc / 2], radius + besideCircle + 1);
            const float paper = std::min(inside, outside);
            return (paper - std::min(grey(direction, radius - 0.5F), grey(direction, radius + 0.5F))) /
                   (paper + 1);
        });
        std::ranges::sort(along);
        shallowest[arc] = along[1];
        depths[arc] = along[samplesPerArc / 2];
    }
    // The number may hide one arc.
    std::ranges::sort(shallowest);
    std::ranges::sort(depths);
    return {shallowest[1], shallowest[1] / std::max(depths[2], faintestCircle)};
}

SeenRing deepestRing(const cv::Mat1b& cell) {
    constexpr float middle = (CellPictures::side - 1) / 2.F;
    SeenRing deepest;
    for (const cv::Point shift : placesOf({3, 3})) {
        for (int radius = smallestCircle; radius <= largestCircle; ++radius) {
            const SeenRing ring = ringAt(cell, {middle + shift.x - 1, middle + shift.y - 1}, radius);
            if (ring.depth > deepest.depth)
                deepest = ring;
        }
    }
    return deepest;
}

} // namespace

void findCircles(const CellPictures& cells, std::vector<SeenCell>& seen) {
    for (const cv::Point place : placesOf(cells.size())) {
        SeenCell& cell = seen[place.y * cells.size().width + place.x];
        if (cell.closed > 0.5)
            continue;
        const SeenRing ring = deepestRing(cells.withDarkLines(place));
        if (ring.depth < faintestCircle || ring.evenness < leastCircleEvenness)
            continue;
        cell.circled = ring.evenness >= sureCircleEvenness;
        cell.marksInDoubt |= ring.evenness < 1.25F * sureCircleEvenness;
    }
}

} // namespace cwh
