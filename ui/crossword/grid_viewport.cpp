#include "crossword/grid_viewport.h"

#include <QScrollBar>
#include <QWheelEvent>

namespace cwh {
namespace {

// In pixels.
constexpr int gridMargin = 4;
constexpr double smallestReadableSide = 20;
constexpr double comfortableSide = 30;
constexpr double largestZoomedSide = 160;

constexpr double zoomPerStep = 1.25;
constexpr double cellsPerNotch = 3;

/// Brings a stretch of the content into view, with as much of `spare` around it as there is room for.
void scrollToShow(QScrollBar& bar, double from, double to, double spare) {
    const double room = bar.pageStep() - (to - from);
    if (room < 0)
        return;
    spare = std::min(spare, room / 2);
    bar.setValue(std::min(std::max(bar.value(), qRound(to + spare) - bar.pageStep()), qRound(from - spare)));
}

} // namespace

GridViewport::GridViewport(QWidget& view, const Grid& grid)
    : QObject(&view), view_(view), grid_(grid), horizontal_(new QScrollBar(Qt::Horizontal, &view)),
      vertical_(new QScrollBar(Qt::Vertical, &view)) {
    horizontal_->setObjectName("gridColumns");
    horizontal_->setAccessibleName(tr("Columns in view"));
    vertical_->setObjectName("gridRows");
    vertical_->setAccessibleName(tr("Rows in view"));
    for (QScrollBar* bar : {horizontal_, vertical_}) {
        bar->setAttribute(Qt::WA_NoMousePropagation);
        connect(bar, &QScrollBar::valueChanged, this, &GridViewport::changed);
    }
    view.installEventFilter(this);
    layOut();
}

GridGeometry GridViewport::geometry() const {
    const QSizeF spare = area().size() - contentSize();
    const QPointF corner(std::max(0.0, spare.width() / 2) + gridMargin - horizontal_->value(),
                         std::max(0.0, spare.height() / 2) + gridMargin - vertical_->value());
    return {grid_, corner, side(), 1 / view_.devicePixelRatioF()};
}

QRect GridViewport::area() const {
    return view_.rect().adjusted(0, 0, vertical_->isHidden() ? 0 : -vertical_->width(),
                                 horizontal_->isHidden() ? 0 : -horizontal_->height());
}

void GridViewport::zoom(double steps, QPointF fixed) {
    scale(std::pow(zoomPerStep, steps), fixed);
}

void GridViewport::setWholeGrid(bool whole) {
    chosenSide_ = whole ? std::optional(0.0) : std::nullopt;
    reframe();
}

void GridViewport::reframe() {
    layOut();
    emit reframed();
}

void GridViewport::reveal(Position first, Position last) {
    const GridGeometry cells = geometry();
    const QRectF wanted = (cells.rectOf(first) | cells.rectOf(last))
                              .translated(QPointF(gridMargin, gridMargin) - cells.bounds().topLeft());
    scrollToShow(*horizontal_, wanted.left(), wanted.right(), cells.side());
    scrollToShow(*vertical_, wanted.top(), wanted.bottom(), cells.side());
}

bool GridViewport::eventFilter(QObject* /*watched*/, QEvent* event) {
    switch (event->type()) {
    case QEvent::Resize: reframe(); return false;
    case QEvent::Wheel: turnWheel(*static_cast<QWheelEvent*>(event)); return true;
    case QEvent::NativeGesture: {
        const auto& gesture = *static_cast<QNativeGestureEvent*>(event);
        if (gesture.gestureType() == Qt::ZoomNativeGesture)
            scale(1 + gesture.value(), gesture.position());
        return gesture.gestureType() == Qt::ZoomNativeGesture;
    }
    case QEvent::MouseButtonPress:
    case QEvent::MouseButtonDblClick:
    case QEvent::MouseButtonRelease:
    case QEvent::MouseMove: return drag(*static_cast<QMouseEvent*>(event));
    default: return false;
    }
}

double GridViewport::fittingSide() const {
    return std::max(1.0, std::min((view_.width() - 2.0 * gridMargin) / grid_.width(),
                                  (view_.height() - 2.0 * gridMargin) / grid_.height()));
}

double GridViewport::side() const {
    const double fitting = fittingSide();
    return std::max(fitting, chosenSide_.value_or(fitting < smallestReadableSide ? comfortableSide : 0));
}

QSize GridViewport::contentSize() const {
    const GridGeometry cells(grid_, {}, side(), 1 / view_.devicePixelRatioF());
    return cells.bounds().size().toSize() + 2 * QSize(gridMargin, gridMargin);
}

void GridViewport::scale(double factor, QPointF fixed) {
    const GridGeometry before = geometry();
    const QPointF inCells = (fixed - before.bounds().topLeft()) / before.side();
    const double wanted = std::min(side() * factor, largestZoomedSide);
    // Stepping in and out again must end at the whole grid, and not a rounding error short of it.
    constexpr double nearly = 1.001;
    chosenSide_ = wanted > fittingSide() * nearly ? wanted : 0;
    layOut();
    const GridGeometry after = geometry();
    scrollBy(after.bounds().topLeft() + inCells * after.side() - fixed);
}

void GridViewport::scrollBy(QPointF distance) {
    horizontal_->setValue(horizontal_->value() + qRound(distance.x()));
    vertical_->setValue(vertical_->value() + qRound(distance.y()));
}

void GridViewport::turnWheel(const QWheelEvent& wheel) {
    const QPointF notches = QPointF(wheel.angleDelta()) / QWheelEvent::DefaultDeltasPerStep;
    if (wheel.modifiers() & Qt::ControlModifier) {
        zoom(notches.y(), wheel.position());
        return;
    }
    // Only a touchpad's scroll has phases; X11 also gives pixels for a wheel, and they are unreliable.
    const bool isExact = wheel.phase() != Qt::NoScrollPhase && !wheel.pixelDelta().isNull();
    const QPointF distance = isExact ? QPointF(wheel.pixelDelta()) : notches * cellsPerNotch * side();
    const bool sideways = (wheel.modifiers() & Qt::ShiftModifier) || vertical_->isHidden();
    scrollBy(sideways && distance.x() == 0 ? -distance.transposed() : -distance);
}

bool GridViewport::drag(const QMouseEvent& mouse) {
    if (mouse.buttons() & Qt::MiddleButton) {
        if (grip_)
            scrollBy(*grip_ - mouse.pos());
        grip_ = mouse.pos();
        view_.setCursor(Qt::ClosedHandCursor);
        return true;
    }
    if (std::exchange(grip_, std::nullopt))
        view_.unsetCursor();
    return false;
}

void GridViewport::layOut() {
    const QSize content = contentSize();
    const int thickness = vertical_->sizeHint().width();
    // Each bar takes room, and so may make the other necessary.
    const bool isTall = content.height() > view_.height();
    const bool isWide = content.width() > view_.width() - (isTall ? thickness : 0);
    const int height = view_.height() - (isWide ? thickness : 0);
    const int width = view_.width() - (content.height() > height ? thickness : 0);
    const auto span = [this](QScrollBar& bar, int whole, int shown, const QRect& place) {
        bar.setGeometry(place);
        bar.setVisible(whole > shown);
        bar.setPageStep(shown);
        bar.setSingleStep(qRound(side()));
        bar.setRange(0, std::max(0, whole - shown));
    };
    span(*horizontal_, content.width(), width, {0, height, width, thickness});
    span(*vertical_, content.height(), height, {width, 0, thickness, height});
    emit changed();
}

} // namespace cwh
