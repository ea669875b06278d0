#include "kit/picture_view.h"

#include "kit/theme.h"

#include <QPainter>
#include <QWheelEvent>

#include <algorithm>
#include <cmath>

namespace cwh {
namespace {

constexpr QColor highlighterInk(0xFF, 0xE9, 0x94);
constexpr double pictureCornerRadius = 7;
constexpr double zoomPerNotch = 1.25;
/// In the picture's pixels.
constexpr double smallestShownSide = 40;

} // namespace

PictureView::PictureView(const char* name, const QString& accessibleName) {
    setObjectName(name);
    setAccessibleName(accessibleName);
    setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Expanding);
}

void PictureView::setPicture(const QImage& picture) {
    picture_ = picture;
    highlighted_.clear();
    showArea(picture.rect());
}

void PictureView::showArea(const QRectF& area) {
    area_ = area;
    fitted_ = {};
    update();
}

void PictureView::highlight(const QPainterPath& area) {
    highlighted_ = area;
    update();
}

QTransform PictureView::pictureToView() const {
    if (area_.isEmpty())
        return {};
    const double scale = std::min(width() / area_.width(), height() / area_.height());
    const QPointF shift = QRectF(rect()).center() - area_.center() * scale;
    return {scale, 0, 0, scale, shift.x(), shift.y()};
}

void PictureView::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    QPainterPath outline;
    outline.addRoundedRect(rect(), pictureCornerRadius, pictureCornerRadius);
    painter.fillPath(outline, Theme::current().raised);
    const QRect part = visiblePart();
    if (part.isEmpty())
        return;
    const QRect place = pictureToView().mapRect(QRectF(part)).toRect();
    if (fitted_.isNull())
        fitted_ = picture_.copy(part).scaled(place.size() * devicePixelRatioF(), Qt::IgnoreAspectRatio,
                                             Qt::SmoothTransformation);
    painter.setClipPath(outline);
    painter.drawImage(place, fitted_);
    painter.setCompositionMode(QPainter::CompositionMode_Multiply);
    painter.fillPath(pictureToView().map(highlighted_), highlighterInk);
}

void PictureView::resizeEvent(QResizeEvent* /*event*/) {
    fitted_ = {};
}

void PictureView::wheelEvent(QWheelEvent* event) {
    const double notches = event->angleDelta().y() / double{QWheelEvent::DefaultDeltasPerStep};
    const double factor = std::pow(zoomPerNotch, -notches);
    const QPointF pivot = pictureToView().inverted().map(event->position());
    const QRectF next(pivot + (area_.topLeft() - pivot) * factor, area_.size() * factor);
    if (factor > 1 && visiblePart() == picture_.rect())
        return;
    if (next.width() > picture_.width() || next.height() > picture_.height() ||
        !next.intersects(picture_.rect()))
        showArea(picture_.rect());
    else if (factor > 1 || std::max(next.width(), next.height()) >= smallestShownSide)
        showArea(next);
}

void PictureView::mousePressEvent(QMouseEvent* event) {
    held_ = pictureToView().inverted().map(event->position());
}

void PictureView::mouseMoveEvent(QMouseEvent* event) {
    const QRectF next = area_.translated(held_ - pictureToView().inverted().map(event->position()));
    if (QRectF(picture_.rect()).contains(next.center()))
        showArea(next);
}

QRect PictureView::visiblePart() const {
    return pictureToView().inverted().mapRect(QRectF(rect())).toAlignedRect() & picture_.rect();
}

} // namespace cwh
