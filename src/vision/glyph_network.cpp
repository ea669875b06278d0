#include "vision/glyph_network.h"

#include "base/error.h"

#include <QDataStream>
#include <QFile>

#include <algorithm>
#include <cmath>
#include <numeric>
#include <span>

// Resources in a static library are linked only if initialised from outside any namespace.
static void linkGlyphResources() {
    Q_INIT_RESOURCE(glyphs);
}

namespace cwh {
namespace {

/// The network never saw real handwriting, so its score for that is trusted only so far.
constexpr float surestHandwriting = 6;

/// A convolution without padding. Its pictures are square, and have `inputs` channels.
struct NetworkLayer {
    quint8 kernel = 0;
    quint8 stride = 0;
    quint8 inputs = 0;
    quint8 outputs = 0;
    /// A row for each output.
    cv::Mat1f weights;
    std::vector<float> biases;
};

NetworkLayer readNetworkLayer(QDataStream& stream) {
    NetworkLayer layer;
    stream >> layer.kernel >> layer.stride >> layer.inputs >> layer.outputs;
    cv::Mat_<schar> bytes(1, layer.kernel * layer.kernel * layer.inputs);
    for (int output = 0; output < layer.outputs; ++output) {
        float scale = 0;
        stream >> layer.biases.emplace_back() >> scale;
        stream.readRawData(bytes.ptr<char>(), bytes.cols);
        cv::Mat1f weights;
        bytes.convertTo(weights, CV_32F, scale);
        layer.weights.push_back(weights);
    }
    return layer;
}

std::vector<NetworkLayer> readNetwork() {
    linkGlyphResources();
    QFile file(QStringLiteral(":/vision/glyphs.weights"));
    if (!file.open(QIODevice::ReadOnly))
        fail("this build lacks the shapes of digits and letters");
    QDataStream stream(&file);
    stream.setFloatingPointPrecision(QDataStream::SinglePrecision);
    std::vector<NetworkLayer> layers;
    while (!stream.atEnd())
        layers.push_back(readNetworkLayer(stream));
    return layers;
}

/// A picture's channels lie side by side in its rows.
cv::Mat1f convolved(const cv::Mat1f& picture, const NetworkLayer& layer) {
    const int side = (picture.rows - layer.kernel) / layer.stride + 1;
    cv::Mat1f windows(side * side, layer.weights.cols);
    const int run = layer.kernel * layer.inputs;
    for (int place = 0; place < windows.rows; ++place) {
        const int top = place / side * layer.stride;
        const int left = place % side * layer.stride * layer.inputs;
        for (int row = 0; row < layer.kernel; ++row)
            std::copy_n(picture[top + row] + left, run, windows[place] + row * run);
    }
    cv::Mat sums;
    cv::gemm(windows, layer.weights, 1, cv::repeat(cv::Mat(layer.biases).t(), windows.rows, 1), 1, sums,
             cv::GEMM_2_T);
    return sums.reshape(1, side);
}

void scoresToOdds(const float* scores, std::span<float> odds) {
    const float best = *std::max_element(scores, scores + odds.size());
    std::transform(scores, scores + odds.size(), odds.begin(),
                   [best](float score) { return std::exp(score - best); });
    const float total = std::accumulate(odds.begin(), odds.end(), 0.0F);
    for (float& chance : odds)
        chance /= total;
}

} // namespace

GlyphOdds recogniseGlyph(const CellInk& ink) {
    GlyphOdds odds;
    if (ink.isBare())
        return odds;
    static const std::vector<NetworkLayer> layers = readNetwork();
    cv::Mat1f values = convolved(ink.pixels, layers.front());
    for (const NetworkLayer& layer : std::span(layers).subspan(1))
        values = convolved(cv::max(values, 0), layer);

    const float* scores = values[0];
    scoresToOdds(scores, odds.digits);
    scoresToOdds(scores + odds.digits.size(), odds.letters);
    const float handwriting = scores[odds.digits.size() + odds.letters.size()];
    odds.handwritten = 1 / (1 + std::exp(-std::clamp(handwriting, -surestHandwriting, surestHandwriting)));
    return odds;
}

int likeliestSymbol(std::span<const float> chances) {
    return std::ranges::max_element(chances) - chances.begin();
}

} // namespace cwh
