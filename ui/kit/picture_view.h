#pragma once

#include <QPainterPath>
#include <QWidget>

namespace cwh {

/// Shows part of a picture as large as it fits. The wheel zooms about the pointer, and a drag pans. Areas are
/// in the picture's pixels.
class PictureView : public QWidget {
    Q_OBJECT

public:
    PictureView(const char* name, const QString& accessibleName);

    const QImage& picture() const { return picture_; }
    /// Shows the whole of it.
    void setPicture(const QImage& picture);
    void showArea(const QRectF& area);
    /// Marks an area as a highlighter pen would.
    void highlight(const QPainterPath& area);
    QTransform pictureToView() const;

protected:
    void paintEvent(QPaintEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;
    void wheelEvent(QWheelEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;

private:
    QRect visiblePart() const;

    QImage picture_;
    QRectF area_;
    /// The point of the picture that stays under the pointer in a drag.
    QPointF held_;
    QPainterPath highlighted_;
    /// The visible part at the screen's resolution, since a painter shrinks a photograph slowly and coarsely.
    QImage fitted_;
};

} // namespace cwh
