#include "review/frame_editor.h"

#include "kit/theme.h"
#include "model/frame_geometry.h"

#include <QKeyEvent>
#include <QPainter>

#include <algorithm>

namespace cwh {
namespace {

constexpr int frameCorners = 4;
/// As a share of the grid's side.
constexpr double roomAroundFrame = 0.07;
constexpr std::chrono::milliseconds pauseAfterNudge(400);

// In the view's pixels.
constexpr double handleRadius = 8;
constexpr double handleReach = 24;
constexpr double smallestDrawnSide = 30;
constexpr double shortNudge = 2;
constexpr double longNudge = 20;

/// Whether the corners run clockwise with no dent, as a photographed rectangle's do.
bool couldBeGrid(const QPolygonF& corners) {
    for (int index = 0; index < frameCorners; ++index) {
        const QPointF in = corners[(index + 1) % frameCorners] - corners[index];
        const QPointF out = corners[(index + 2) % frameCorners] - corners[(index + 1) % frameCorners];
        if (in.x() * out.y() <= in.y() * out.x())
            return false;
    }
    return true;
}

} // namespace

FrameEditor::FrameEditor() : PictureView("frameEditor", tr("The grid's corners in the picture")) {
    setAccessibleDescription(tr("The arrow keys move a corner, and Space chooses the next."));
    setFocusPolicy(Qt::StrongFocus);
    setMouseTracking(true);
    pause_.setSingleShot(true);
    pause_.setInterval(pauseAfterNudge);
    pause_.callOnTimeout(this, &FrameEditor::finishMove);
}

void FrameEditor::setFrame(const std::optional<GridFrame>& frame) {
    if (moved_ && frame)
        return;
    frame_ = frame;
    moved_ = false;
    update();
}

void FrameEditor::zoomToFrame() {
    if (frame_)
        showArea(surroundingsOf(cornersOf(*frame_), roomAroundFrame));
}

void FrameEditor::paintEvent(QPaintEvent* event) {
    PictureView::paintEvent(event);
    if (!frame_)
        return;
    // The ground is paper in either theme.
    const Theme& theme = Theme::light();
    const QPolygonF corners = cornersInView();
    const bool isSound = couldBeGrid(corners);
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    if (isSound)
        paintRuling(painter);
    painter.setPen(isSound ? QPen(theme.accent, 2) : QPen(theme.bad, 2, Qt::DashLine));
    painter.drawPolygon(corners);
    for (int index = 0; index < frameCorners; ++index) {
        const double radius = handleRadius * (hasFocus() && index == current_ ? 1.5 : 1);
        for (const QPen& pen : {QPen(theme.surface, 5), QPen(theme.accent, 3)}) {
            painter.setPen(pen);
            painter.drawEllipse(corners[index], radius, radius);
        }
    }
}

void FrameEditor::mousePressEvent(QMouseEvent* event) {
    if (!frame_ || event->button() != Qt::LeftButton)
        return;
    const std::optional<int> corner = cornerNear(event->position());
    drag_ = corner ? Drag::Corner : Drag::NewFrame;
    current_ = corner.value_or(current_);
    grip_ = corner ? cornersInView()[*corner] - event->position() : event->position();
    update();
}

void FrameEditor::mouseMoveEvent(QMouseEvent* event) {
    if (!frame_)
        unsetCursor();
    else if (drag_ == Drag::Corner)
        moveCorner(current_, event->position() + grip_);
    else if (drag_ == Drag::NewFrame)
        drawOutFrame(event->position());
    else
        setCursor(cornerNear(event->position()) ? Qt::SizeAllCursor : Qt::CrossCursor);
}

void FrameEditor::mouseReleaseEvent(QMouseEvent* /*event*/) {
    if (std::exchange(drag_, Drag::None) == Drag::NewFrame && moved_)
        emit frameDrawn();
    finishMove();
}

void FrameEditor::keyPressEvent(QKeyEvent* event) {
    const int key = event->key();
    const QPointF way(int{key == Qt::Key_Right} - int{key == Qt::Key_Left},
                      int{key == Qt::Key_Down} - int{key == Qt::Key_Up});
    if (frame_ && key == Qt::Key_Space) {
        current_ = (current_ + 1) % frameCorners;
        update();
    } else if (frame_ && !way.isNull()) {
        const double step = event->modifiers() & Qt::ShiftModifier ? longNudge : shortNudge;
        moveCorner(current_, cornersInView()[current_] + way * step);
        pause_.start();
    } else {
        event->ignore();
    }
}

QPolygonF FrameEditor::cornersInView() const {
    return pictureToView().map(cornersOf(*frame_));
}

std::optional<int> FrameEditor::cornerNear(QPointF point) const {
    const QPolygonF corners = cornersInView();
    const auto distance = [point](QPointF corner) { return QLineF(point, corner).length(); };
    const auto nearest = std::ranges::min_element(corners, {}, distance);
    if (distance(*nearest) > handleReach)
        return std::nullopt;
    return static_cast<int>(nearest - corners.begin());
}

void FrameEditor::moveCorner(int corner, QPointF inView) {
    const QPointF point = pictureToView().inverted().map(inView);
    frame_->corners.at(corner) = {std::clamp<double>(point.x(), 0, picture().width()),
                                  std::clamp<double>(point.y(), 0, picture().height())};
    moved_ = true;
    update();
}

void FrameEditor::drawOutFrame(QPointF to) {
    const QRectF box = QRectF(grip_, to).normalized();
    if (std::min(box.width(), box.height()) < smallestDrawnSide)
        return;
    const QPolygonF corners(box);
    for (int index = 0; index < frameCorners; ++index)
        moveCorner(index, corners[index]);
}

void FrameEditor::finishMove() {
    if (!moved_ || !couldBeGrid(cornersOf(*frame_)))
        return;
    moved_ = false;
    if (!QRectF(rect()).contains(cornersInView().boundingRect()))
        zoomToFrame();
    emit cornersMoved(cornersOf(*frame_));
}

/// Shows at a glance whether the corners and the size fit the printed lines.
void FrameEditor::paintRuling(QPainter& painter) const {
    const QTransform toView = cellsToPicture(*frame_) * pictureToView();
    QColor ink = Theme::light().accent;
    ink.setAlphaF(0.55F);
    painter.setPen(ink);
    for (int col = 1; col < frame_->width; ++col)
        painter.drawLine(toView.map(QLineF(col, 0, col, frame_->height)));
    for (int row = 1; row < frame_->height; ++row)
        painter.drawLine(toView.map(QLineF(0, row, frame_->width, row)));
}

} // namespace cwh
