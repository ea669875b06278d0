#include "vision/lattice_sides.h"

#include "vision/quantile.h"

#include <algorithm>

namespace cwh {

namespace {

/// A weighted mean of shifts, which stays near nothing while there is little weight.
class MeanShift {
public:
    void add(const SeenLine& line, float weight, float faintest) {
        if (line.strength < faintest)
            return;
        sum_ += line.shift * weight;
        weight_ += weight;
    }
    cv::Point2f value() const { return sum_ / weight_; }

private:
    cv::Point2f sum_;
    float weight_ = 0.05F;
};

/// The sides on the node's own lines count most. Those of the next lines carry it through blocks.
cv::Point2f shiftOfNode(const LatticeSides& sides, const Lattice& lattice, int row, int col, float faintest) {
    const auto weight = [](int along, int across) {
        return (along == -1 || along == 0 ? 1.F : 0.4F) * (across == 0 ? 1.F : 0.08F);
    };
    const cv::Rect withTops(0, 0, lattice.width, lattice.height + 1);
    const cv::Rect withLefts(0, 0, lattice.width + 1, lattice.height);
    MeanShift vertical;
    MeanShift horizontal;
    for (int along = -2; along < 2; ++along) {
        for (int across = -1; across <= 1; ++across) {
            if (withTops.contains({col + along, row + across}))
                vertical.add(sides.above(row + across, col + along), weight(along, across), faintest);
            if (withLefts.contains({col + across, row + along}))
                horizontal.add(sides.leftOf(row + along, col + across), weight(along, across), faintest);
        }
    }
    return vertical.value() + horizontal.value();
}

} // namespace

LatticeSides::LatticeSides(const LinePicture& picture, const Lattice& lattice, float reach)
    : width_(lattice.width), height_(lattice.height) {
    for (int row = 0; row <= height_; ++row) {
        for (int col = 0; col <= width_; ++col) {
            const int inRow = std::min(row, height_ - 1);
            const int inCol = std::min(col, width_ - 1);
            const cv::Point2f node = lattice.node(row, col);
            const cv::Point2f right = lattice.node(row, inCol + 1) - lattice.node(row, inCol);
            const cv::Point2f down = lattice.node(inRow + 1, col) - lattice.node(inRow, col);
            lines_.push_back(col < width_ ? picture.findLine(node, node + right, down, reach) : SeenLine{});
            lines_.push_back(row < height_ ? picture.findLine(node, node + down, right, reach) : SeenLine{});
        }
    }
}

bool LatticeSides::isWhole(int row, int col, float faintest) const {
    return above(row, col).isSeen(faintest) && above(row + 1, col).isSeen(faintest) &&
           leftOf(row, col).isSeen(faintest) && leftOf(row, col + 1).isSeen(faintest);
}

double LatticeSides::fit(float faintest) const {
    const auto explains = [&](int row, int col) {
        return !cv::Rect(0, 0, width_, height_).contains({col, row}) || isWhole(row, col, faintest);
    };
    int seen = 0;
    int explained = 0;
    for (int row = 0; row <= height_; ++row) {
        for (int col = 0; col <= width_; ++col) {
            const bool top = above(row, col).strength >= faintest;
            const bool left = leftOf(row, col).strength >= faintest;
            seen += top + left;
            explained += top && (explains(row, col) || explains(row - 1, col));
            explained += left && (explains(row, col) || explains(row, col - 1));
        }
    }
    // Even a loose criss-cross has a line for every five places.
    return explained / std::max<double>(seen, width_ * height_ / 5.0);
}

bool LatticeSides::linesAreLight() const {
    constexpr float clearly = 1.5F;
    int balance = 0;
    for (const SeenLine& line : lines_)
        if (line.strength >= faintestLine({}))
            balance += (line.lightStrength > clearly * line.strength) -
                       (line.strength > clearly * line.lightStrength);
    return balance > 0;
}

float LatticeSides::evenness(float faintest) const {
    std::vector<float> values;
    for (const SeenLine& line : lines_)
        if (line.strength >= faintest)
            values.push_back(line.evenness);
    return quantileOf(values, 0.5);
}

void snapToLines(const LinePicture& picture, Lattice& lattice, float reach, float faintest) {
    const LatticeSides sides(picture, lattice, reach);
    for (int row = 0; row <= lattice.height; ++row)
        for (int col = 0; col <= lattice.width; ++col)
            lattice.nodes[row * (lattice.width + 1) + col] += shiftOfNode(sides, lattice, row, col, faintest);
}

} // namespace cwh
