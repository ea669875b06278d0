#pragma once

#include "kit/theme.h"
#include "logic/queens.h"

#include <QRectF>

class QPainter;

namespace cwh {

/// A position and its annotations. Row 1 is at the bottom, as on a graph.
struct ChessScene {
    Queens queens;
    std::vector<Attack> attacks;
    /// Dots the squares that some queen attacks.
    bool showThreats = false;
    /// The column whose queen has just been placed.
    std::optional<int> newest;
    bool solved = false;
    /// x is the column and y the row.
    std::optional<QPoint> cursor;
};

/// The positions of a board's squares in an area.
class ChessGeometry {
public:
    /// Past this size squares are too small to see, and queens are plotted as dots.
    static constexpr int mostSquares = 128;

    ChessGeometry(int size, const QRectF& area, bool wantLabels);

    int size() const { return size_; }
    bool labelled() const { return labelled_; }
    const QRectF& board() const { return board_; }
    double side() const { return board_.width() / size_; }
    QRectF square(int column, int row) const;
    std::optional<QPoint> squareAt(QPointF point) const;

private:
    int size_;
    bool labelled_;
    QRectF board_;
};

void paintChessboard(QPainter& painter, const ChessScene& scene, const ChessGeometry& geometry,
                     const Theme& theme);

} // namespace cwh
