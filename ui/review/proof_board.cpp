#include "review/proof_board.h"

#include "kit/theme.h"
#include "review/scan_review.h"

#include <QKeyEvent>
#include <QPainter>

#include <algorithm>

namespace cwh {
namespace {

/// An outline and a question mark, which show on a block as well as on an open cell.
void flagDoubt(QPainter& painter, const QRectF& cell) {
    const Theme& theme = Theme::current();
    const double side = std::clamp(cell.width() * 0.45, 8.0, 18.0);
    const QRectF badge(cell.right() - side - 1, cell.bottom() - side - 1, side, side);
    painter.setPen(QPen(theme.bad, 2, Qt::SolidLine, Qt::SquareCap, Qt::MiterJoin));
    painter.setBrush(Qt::NoBrush);
    painter.drawRect(cell.adjusted(1, 1, -2, -2));
    painter.fillRect(badge, theme.bad);
    painter.setPen(theme.onAccent);
    painter.setFont(withPixelSize(painter.font(), side * 0.9, QFont::Bold));
    painter.drawText(badge, Qt::AlignCenter, QStringLiteral("?"));
}

} // namespace

ProofBoard::ProofBoard(ScanReview& review, const char* name) : review_(review) {
    setObjectName(name);
    setAccessibleName(tr("The grid as it was read"));
    connect(&review, &ScanReview::changed, this, [this] {
        if (!review_.proof())
            return;
        selected_ = nearestCell(selected_);
        update();
        announce();
    });
}

void ProofBoard::select(Position at) {
    selected_ = nearestCell(at);
    update();
    announce();
    emit cellSelected(selected_);
}

QString ProofBoard::spokenCell(QPoint cell) const {
    const Position at{cell.y(), cell.x()};
    const QString text = tr("row %1, column %2, %3").arg(at.row + 1).arg(at.col + 1).arg(contentOf(at));
    return review_.proof()->doubtfulCells.contains(at) ? tr("%1, in doubt").arg(text) : text;
}

void ProofBoard::paintEvent(QPaintEvent* /*event*/) {
    if (!review_.proof())
        return;
    QPainter painter(this);
    painter.setClipRect(rect());
    paintCells(painter);
    for (const Position at : review_.proof()->doubtfulCells)
        flagDoubt(painter, cellBounds({at.col, at.row}));
}

void ProofBoard::mousePressEvent(QMouseEvent* event) {
    const QPoint point = event->position().toPoint();
    const std::optional<Position> at = review_.proof() ? cellAt(point) : std::nullopt;
    if (!at)
        return;
    select(*at);
    if (event->button() == Qt::LeftButton)
        correctByClick(point);
}

void ProofBoard::keyPressEvent(QKeyEvent* event) {
    const int key = event->key();
    const Position next{selected_.row + int{key == Qt::Key_Down} - int{key == Qt::Key_Up},
                        selected_.col + int{key == Qt::Key_Right} - int{key == Qt::Key_Left}};
    if (review_.proof() && correctByKey(*event))
        return;
    if (review_.proof() && next != selected_)
        select(next);
    else
        event->ignore();
}

Position ProofBoard::nearestCell(Position at) const {
    const QSize count = cellCount();
    return {std::clamp(at.row, 0, count.height() - 1), std::clamp(at.col, 0, count.width() - 1)};
}

} // namespace cwh
