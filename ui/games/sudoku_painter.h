#pragma once

#include "games/sudoku_geometry.h"
#include "games/sudoku_scene.h"
#include "kit/theme.h"

class QPainter;

namespace cwh {

/// Draws a scene. Colour is never the only signal: a shape or font weight always goes with it.
class SudokuPainter {
public:
    SudokuPainter(QPainter& painter, const SudokuScene& scene, SudokuGeometry geometry, const Theme& theme);

    void paint(std::optional<int> selected, bool focused);

private:
    QColor backgroundOf(int cell, std::optional<int> selected) const;
    void paintLines();
    void paintCoordinates();
    void paintContent(int cell);
    void paintRivals(int cell);
    void paintMark(CellDigit mark);
    void paintDigit(const QRectF& box, int digit, const QColor& colour, QFont::Weight weight = QFont::Normal);
    void strikeOut(const QRectF& box);
    void outline(int cell, const QColor& colour);

    QPainter& painter_;
    const SudokuScene& scene_;
    SudokuGeometry geometry_;
    const Theme& theme_;
    double stroke_;
};

} // namespace cwh
