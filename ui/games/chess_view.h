#pragma once

#include "games/chess_painter.h"
#include "kit/cell_board.h"

namespace cwh {

/// The painted chessboard. A click or Space chooses a square.
class ChessView : public CellBoard {
    Q_OBJECT

public:
    ChessView();

    const ChessScene& scene() const { return scene_; }
    void present(ChessScene scene);
    /// x is the column and y the row.
    QPoint selected() const { return selected_; }
    QRect squareRect(QPoint square) const { return geometryNow().square(square.x(), square.y()).toRect(); }

    QSize minimumSizeHint() const override { return {240, 240}; }

    QSize cellCount() const override;
    QPoint currentCell() const override { return flipped(selected_); }
    void goToCell(QPoint cell) override { select(flipped(cell)); }
    QRect cellBounds(QPoint cell) const override { return squareRect(flipped(cell)); }
    QString spokenCell(QPoint cell) const override;

signals:
    void squareChosen(QPoint square);

protected:
    void paintEvent(QPaintEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    int boardSize() const { return static_cast<int>(scene_.queens.size()); }
    ChessGeometry geometryNow() const { return {boardSize(), rect().adjusted(2, 2, -2, -2), true}; }
    /// Squares count their rows from the bottom, and cells from the top.
    QPoint flipped(QPoint point) const { return {point.x(), boardSize() - 1 - point.y()}; }
    void select(QPoint square);

    ChessScene scene_{.queens = {-1}};
    QPoint selected_;
};

} // namespace cwh
