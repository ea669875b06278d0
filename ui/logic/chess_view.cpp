#include "logic/chess_view.h"

#include <QKeyEvent>
#include <QPainter>

namespace cwh {

ChessView::ChessView() {
    setObjectName("chessboard");
    setAccessibleName(tr("Chessboard"));
    setFocusPolicy(Qt::StrongFocus);
}

void ChessView::present(ChessScene scene) {
    scene_ = std::move(scene);
    select(selected_);
}

void ChessView::paintEvent(QPaintEvent* /*event*/) {
    scene_.cursor = hasFocus() ? std::optional(selected_) : std::nullopt;
    QPainter painter(this);
    paintChessboard(painter, scene_, geometryNow(), Theme::current());
    scene_.cursor.reset();
}

void ChessView::mousePressEvent(QMouseEvent* event) {
    if (const auto square = geometryNow().squareAt(event->position())) {
        select(*square);
        emit squareChosen(*square);
    }
}

void ChessView::keyPressEvent(QKeyEvent* event) {
    switch (event->key()) {
    case Qt::Key_Left: select(selected_ + QPoint(-1, 0)); break;
    case Qt::Key_Right: select(selected_ + QPoint(1, 0)); break;
    case Qt::Key_Up: select(selected_ + QPoint(0, 1)); break;
    case Qt::Key_Down: select(selected_ + QPoint(0, -1)); break;
    case Qt::Key_Space:
    case Qt::Key_Return:
    case Qt::Key_Enter: emit squareChosen(selected_); break;
    default: event->ignore();
    }
}

void ChessView::select(QPoint square) {
    selected_ = {std::clamp(square.x(), 0, boardSize() - 1), std::clamp(square.y(), 0, boardSize() - 1)};
    update();
}

} // namespace cwh
