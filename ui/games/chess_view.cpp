#include "games/chess_view.h"

#include <QKeyEvent>
#include <QPainter>

#include <algorithm>

namespace cwh {

ChessView::ChessView() {
    setObjectName("chessboard");
    setAccessibleName(tr("Chessboard"));
}

void ChessView::present(ChessScene scene) {
    scene_ = std::move(scene);
    select(selected_);
}

QSize ChessView::cellCount() const {
    return boardSize() <= ChessGeometry::mostSquares ? QSize(boardSize(), boardSize()) : QSize(0, 0);
}

QString ChessView::spokenCell(QPoint cell) const {
    const QPoint square = flipped(cell);
    const bool attacked = std::ranges::any_of(scene_.attacks, [&](const Attack& attack) {
        return attack.first == square.x() || attack.second == square.x();
    });
    const QString queen = attacked ? tr("queen, under attack") : tr("queen");
    return tr("column %1, row %2, %3")
        .arg(square.x() + 1)
        .arg(square.y() + 1)
        .arg(scene_.queens[square.x()] == square.y() ? queen : tr("empty"));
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
    announce();
}

} // namespace cwh
