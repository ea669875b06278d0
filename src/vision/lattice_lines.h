#pragma once

#include <opencv2/core.hpp>

#include <vector>

namespace cwh {

/// What lies along one side of a cell. The edge of a block counts as a line.
struct SeenLine {
    /// From the place where it was looked for to the place where it is.
    cv::Point2f shift;
    /// How much darker it is than its surroundings, as a share of their brightness, along its whole length.
    float strength = 0;
    /// The same for the best light line.
    float lightStrength = 0;
    /// Near 1 for a ruled line, and lower for strokes of text that happen to line up.
    float evenness = 0;
    /// The grey of the lighter of its two sides.
    float brightness = 0;
    /// It lies at the picture's edge, which stands for the outer line in a closely cropped screenshot.
    bool cropped = false;

    bool isSeen(float faintest) const { return strength >= faintest || cropped; }
};

/// A picture in grey at several sizes, in which to look for dark lines. Places are those of the whole
/// picture.
class LinePicture {
public:
    explicit LinePicture(const cv::Mat& picture);

    /// For a dark theme with light lines: the negative.
    LinePicture inverted() const;
    /// For a dark theme with still darker lines, which its letters would outshine.
    LinePicture withoutLightInk() const;
    /// The greys that a cell can have here.
    cv::Range cellGreys() const { return cellGreys_; }

    /// Each is half the size of the one before.
    const std::vector<cv::Mat1b>& levels() const { return levels_; }
    cv::Point2f fromLevel(cv::Point2f place, int level) const;
    /// Negative outside the picture.
    float distanceToEdge(cv::Point2f place) const;

    /// Looks for a line beside the side from `from` to `to`. `across` spans one cell, and `reach` is in
    /// cells.
    SeenLine findLine(cv::Point2f from, cv::Point2f to, cv::Point2f across, float reach) const;

    /// How much the grey changes from step to step along a path, as a share of the brightness.
    std::vector<float> changesAlong(cv::Point2f from, cv::Point2f to) const;

private:
    /// The level on which a step is about a pixel, and a place on that level.
    int levelFor(cv::Point2f step) const;
    cv::Point2f toLevel(cv::Point2f place, int level) const;

    cv::Size size_;
    float firstScale_ = 1;
    cv::Range cellGreys_{0, 256};
    std::vector<cv::Mat1b> levels_;
};

/// Below this a line is not told from the paper's grain, in a grid whose lines have these strengths.
float faintestLine(std::vector<float> strengths);

} // namespace cwh
