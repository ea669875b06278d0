#include "kit/cell_board.h"

#include "kit/accessible_board.h"

#include <QTimer>

namespace cwh {

CellBoard::CellBoard(QWidget* parent) : QWidget(parent) {
    QAccessible::installFactory(makeAccessibleBoard);
    setFocusPolicy(Qt::StrongFocus);
    setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Expanding);
}

void CellBoard::announce() {
    const QPoint cell = currentCell();
    if (!QAccessible::isActive() || !hasFocus() || !QRect({}, cellCount()).contains(cell))
        return;
    const bool arrived = std::exchange(announcedCell_, cell) != cell || announcedText_.isEmpty();
    const QString text = spokenCell(cell);
    if (std::exchange(announcedText_, text) == text && !arrived)
        return;
    QAccessibleEvent event(this, arrived ? QAccessible::Focus : QAccessible::NameChanged);
    event.setChild(cell.y() * cellCount().width() + cell.x());
    QAccessible::updateAccessibility(&event);
}

void CellBoard::focusInEvent(QFocusEvent* event) {
    QWidget::focusInEvent(event);
    announcedText_.clear();
    // After Qt has announced the board itself.
    QTimer::singleShot(0, this, &CellBoard::announce);
}

} // namespace cwh
