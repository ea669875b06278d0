#pragma once

#include "kit/picture_view.h"
#include "scan/page_reading.h"

#include <QTimer>

namespace cwh {

/// A picture with a grid's frame over it. The user drags a corner, drags out a new frame, or uses the keys.
class FrameEditor : public PictureView {
    Q_OBJECT

public:
    FrameEditor();

    /// Without one, the picture is only shown. Ignored while the user is moving a corner.
    void setFrame(const std::optional<GridFrame>& frame);
    void zoomToFrame();

signals:
    void cornersMoved(const QPolygonF& corners);
    void frameDrawn();

protected:
    void paintEvent(QPaintEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    enum class Drag : std::uint8_t { None, Corner, NewFrame };

    QPolygonF cornersInView() const;
    std::optional<int> cornerNear(QPointF point) const;
    void moveCorner(int corner, QPointF inView);
    void drawOutFrame(QPointF to);
    void finishMove();
    void paintRuling(QPainter& painter) const;

    std::optional<GridFrame> frame_;
    int current_ = 0;
    Drag drag_ = Drag::None;
    /// Where a new frame began, or how far the grabbed corner is from the pointer.
    QPointF grip_;
    /// The corners have moved, and that has not been reported.
    bool moved_ = false;
    /// Waits for the last of a run of key presses.
    QTimer pause_;
};

} // namespace cwh
