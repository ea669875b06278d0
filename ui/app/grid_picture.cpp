#include "app/grid_picture.h"

#include "base/text.h"
#include "kit/theme.h"
#include "services/qt_text.h"

#include <QPainter>

#include <set>

namespace cwh {

void GridPicture::paint(QPainter& painter, const QRect& room) const {
    constexpr int smallestLetteredCell = 10;
    constexpr int largestCell = 44;
    const Theme& theme = Theme::current();
    const int cell = std::clamp(
        std::min((room.width() - 3) / grid.width(), (room.height() - 3) / grid.height()), 1, largestCell);
    const int line = cell > 2 ? 1 : 0;
    QRect frame(0, 0, cell * grid.width() + line, cell * grid.height() + line);
    frame.moveCenter(room.center());
    const auto squareAt = [&](Position at) {
        return QRect(frame.topLeft() + cell * QPoint(at.col, at.row), QSize(cell + line, cell + line));
    };
    std::vector<Position> cells = grid.positions();
    std::erase_if(cells, [&](Position at) { return grid[at].kind == CellKind::Void; });
    std::set<Position> marked;
    for (const Slot& slot : highlighted)
        for (const Position at : slot.cells())
            marked.insert(at);

    // Each pass covers the inner edges of the one before, which leaves an outline of any shape.
    for (const Position at : cells)
        painter.fillRect(squareAt(at).adjusted(-line, -line, line, line), theme.frame);
    for (const Position at : cells)
        painter.fillRect(squareAt(at), theme.line);
    painter.save();
    painter.setPen(theme.text);
    for (const Position at : cells) {
        const QRect inside = squareAt(at).adjusted(line, line, -line, -line);
        if (!grid.isOpen(at)) {
            painter.fillRect(squareAt(at), theme.block);
            continue;
        }
        painter.fillRect(inside, marked.contains(at) ? theme.cursor : theme.cell);
        if (const std::string& text = grid[at].answer; !text.empty() && cell >= smallestLetteredCell) {
            painter.setFont(withPixelSize(painter.font(), cell * std::min(0.68, 1.3 / symbolCount(text))));
            painter.drawText(inside, Qt::AlignCenter, qt(text));
        }
    }
    painter.restore();
}

void GridPreview::setPicture(GridPicture picture) {
    picture_ = std::move(picture);
    update();
}

void GridPreview::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    picture_.paint(painter, rect());
}

} // namespace cwh
