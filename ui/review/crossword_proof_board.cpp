#include "review/crossword_proof_board.h"

#include "crossword/grid_painter.h"
#include "review/scan_review.h"
#include "services/qt_text.h"

#include <QKeyEvent>

namespace cwh {

void CrosswordProofBoard::showEntry(const std::optional<Answer>& entry) {
    entry_ = entry;
    update();
}

QSize CrosswordProofBoard::cellCount() const {
    return review().proof() ? QSize(grid().width(), grid().height()) : QSize(0, 0);
}

QRect CrosswordProofBoard::cellBounds(QPoint cell) const {
    return cellGeometry().rectOf({cell.y(), cell.x()}).toRect();
}

void CrosswordProofBoard::paintCells(QPainter& painter) const {
    const SlotMap map(grid());
    const ClueMarks noMarks;
    paintGrid(painter,
              {.grid = grid(),
               .slotMap = map,
               .clues = noMarks,
               .entry = entry_,
               .cursor = hasFocus() && !entry_ && isCorrectable() ? std::optional(selected()) : std::nullopt,
               .focused = true},
              cellGeometry(), Theme::current());
}

std::optional<Position> CrosswordProofBoard::cellAt(QPoint point) const {
    return cellGeometry().cellAt(point);
}

QString CrosswordProofBoard::contentOf(Position at) const {
    const Cell& cell = grid()[at];
    if (!cell.isOpen())
        return cell.kind == CellKind::Block ? tr("block") : tr("outside the grid");
    QStringList words{cell.guess.empty() ? tr("blank") : qt(cell.guess)};
    if (cell.style.circled)
        words << tr("circled");
    if (cell.style.barRight)
        words << tr("bar on the right");
    if (cell.style.barBelow)
        words << tr("bar below");
    return words.join(", ");
}

bool CrosswordProofBoard::correctByKey(const QKeyEvent& key) {
    if (!isCorrectable())
        return false;
    if (key.modifiers().testFlags(Qt::ControlModifier | Qt::ShiftModifier))
        return styleByKey(key.key());
    const QString text = key.text();
    if (text == "." || text == "#" || text == " ")
        toggleKind(CellKind::Block);
    else if (key.key() == Qt::Key_Delete || key.key() == Qt::Key_Backspace)
        writeLetter({});
    else if (text.size() == 1 && text[0].isLetterOrNumber() && !(key.modifiers() & Qt::AltModifier))
        writeLetter(text);
    else
        return false;
    return true;
}

void CrosswordProofBoard::correctByClick(QPoint point) {
    if (!isCorrectable())
        return;
    switch (tool_) {
    case Tool::Block: toggleKind(CellKind::Block); break;
    case Tool::Circle: toggleCircle(); break;
    case Tool::Bar: toggleNearestBar(point); break;
    case Tool::Letter: break;
    }
}

const Grid& CrosswordProofBoard::grid() const {
    return review().proof()->puzzle.grid;
}

GridGeometry CrosswordProofBoard::cellGeometry() const {
    constexpr int outline = 3;
    const QSizeF count = cellCount();
    const double unit = 1 / devicePixelRatioF();
    const double fitting =
        std::min((width() - 2 * outline) / count.width(), (height() - 2 * outline) / count.height());
    const double side = GridGeometry(grid(), {}, fitting, unit).side();
    const QSizeF spare = QSizeF(size()) - count * side;
    return {grid(), QPointF(spare.width(), spare.height()) / 2, side, unit};
}

bool CrosswordProofBoard::isCorrectable() const {
    return review().subject() == Subject::Crossword;
}

bool CrosswordProofBoard::styleByKey(int key) {
    switch (key) {
    case Qt::Key_O: toggleCircle(); return true;
    case Qt::Key_X: toggleKind(CellKind::Void); return true;
    case Qt::Key_Right: toggleBar(selected(), Direction::Across); return true;
    case Qt::Key_Down: toggleBar(selected(), Direction::Down); return true;
    default: return false;
    }
}

void CrosswordProofBoard::toggleKind(CellKind kind) {
    review().setKind(selected(), grid()[selected()].kind == kind ? CellKind::Open : kind);
}

void CrosswordProofBoard::toggleCircle() {
    CellMarkings markings = CellMarkings::of(grid()[selected()]);
    markings.circled = !markings.circled;
    review().setMarkings(selected(), markings);
}

void CrosswordProofBoard::toggleBar(Position at, Direction after) {
    if (!grid().isOpen(at) || !grid().contains(at.moved(after)))
        return;
    CellMarkings markings = CellMarkings::of(grid()[at]);
    bool& bar = after == Direction::Across ? markings.barRight : markings.barBelow;
    bar = !bar;
    review().setMarkings(at, markings);
}

void CrosswordProofBoard::toggleNearestBar(QPoint point) {
    const QPointF offset = point - cellGeometry().rectOf(selected()).center();
    const bool isBeside = std::abs(offset.x()) > std::abs(offset.y());
    const Direction after = isBeside ? Direction::Across : Direction::Down;
    const bool isBefore = (isBeside ? offset.x() : offset.y()) < 0;
    toggleBar(selected().moved(after, isBefore ? -1 : 0), after);
}

void CrosswordProofBoard::writeLetter(const QString& letter) {
    CellMarkings markings = CellMarkings::of(grid()[selected()]);
    markings.letter = cellForm(letter.toStdString());
    review().setMarkings(selected(), markings);
}

} // namespace cwh
