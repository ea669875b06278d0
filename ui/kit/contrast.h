#pragma once

#include <QColor>

namespace cwh {

/// The least contrast ratios that WCAG 2 allows for text, and for large text and graphics.
inline constexpr double textContrast = 4.5;
inline constexpr double faintContrast = 3;

/// As WCAG 2 defines it: from 1 for equal colours to 21 for black and white.
double contrastRatio(const QColor& one, const QColor& other);
/// The ink, mixed with as little of `strongest` as gives it this contrast with the ground.
QColor withContrast(const QColor& ink, const QColor& ground, const QColor& strongest, double ratio);

} // namespace cwh
