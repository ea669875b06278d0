#include "review/sudoku_proof_board.h"

#include "games/sudoku_painter.h"
#include "review/scan_review.h"

#include <QKeyEvent>

namespace cwh {
namespace {

int sudokuIndexOf(Position at) {
    return at.row * units::side + at.col;
}

} // namespace

QSize SudokuProofBoard::cellCount() const {
    return review().proof() ? QSize(units::side, units::side) : QSize(0, 0);
}

QRect SudokuProofBoard::cellBounds(QPoint cell) const {
    return SudokuGeometry(rect()).cellRect(sudokuIndexOf({cell.y(), cell.x()}));
}

void SudokuProofBoard::paintCells(QPainter& painter) const {
    const Sudoku& digits = review().proof()->digits;
    const SudokuScene scene{.givens = digits, .grid = digits};
    SudokuPainter(painter, scene, SudokuGeometry(rect()), Theme::current())
        .paint(sudokuIndexOf(selected()), hasFocus());
}

std::optional<Position> SudokuProofBoard::cellAt(QPoint point) const {
    const std::optional<int> cell = SudokuGeometry(rect()).cellAt(point);
    return cell ? std::optional(Position{*cell / units::side, *cell % units::side}) : std::nullopt;
}

QString SudokuProofBoard::contentOf(Position at) const {
    const int digit = review().proof()->digits.at(sudokuIndexOf(at));
    return digit == 0 ? tr("blank") : QString::number(digit);
}

bool SudokuProofBoard::correctByKey(const QKeyEvent& key) {
    const bool isDigit = key.key() >= Qt::Key_0 && key.key() <= Qt::Key_9;
    const bool clears =
        QList<int>{Qt::Key_Delete, Qt::Key_Backspace, Qt::Key_Space, Qt::Key_Period}.contains(key.key());
    if (isDigit || clears)
        review().setDigit(selected(), isDigit ? key.key() - Qt::Key_0 : 0);
    return isDigit || clears;
}

} // namespace cwh
