#include "kit/contrast.h"

#include "kit/theme.h"

#include <algorithm>
#include <cmath>

namespace cwh {
namespace {

double luminanceOf(const QColor& colour) {
    const auto linear = [](double channel) {
        return channel <= 0.04045 ? channel / 12.92 : std::pow((channel + 0.055) / 1.055, 2.4);
    };
    return 0.2126 * linear(colour.redF()) + 0.7152 * linear(colour.greenF()) +
           0.0722 * linear(colour.blueF());
}

} // namespace

double contrastRatio(const QColor& one, const QColor& other) {
    constexpr double flare = 0.05;
    const double ratio = (luminanceOf(one) + flare) / (luminanceOf(other) + flare);
    return std::max(ratio, 1 / ratio);
}

QColor withContrast(const QColor& ink, const QColor& ground, const QColor& strongest, double ratio) {
    constexpr int steps = 20;
    for (int step = 0; step < steps; ++step) {
        // Rounded as the screen will round it.
        QColor stronger(mixed(ink, strongest, static_cast<float>(step) / steps).rgb());
        if (contrastRatio(stronger, ground) >= ratio)
            return stronger;
    }
    return strongest;
}

} // namespace cwh
