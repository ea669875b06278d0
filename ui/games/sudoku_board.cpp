#include "games/sudoku_board.h"

#include "games/sudoku_painter.h"

#include <QKeyEvent>
#include <QPainter>

namespace cwh {

SudokuBoard::SudokuBoard() {
    setObjectName("sudokuBoard");
    setAccessibleName(tr("Sudoku grid"));
}

void SudokuBoard::present(SudokuScene scene, bool showSelection) {
    scene_ = std::move(scene);
    showSelection_ = showSelection;
    update();
    announce();
}

void SudokuBoard::select(int cell) {
    selected_ = cell;
    update();
    announce();
}

QRect SudokuBoard::cellRect(int cell) const {
    return SudokuGeometry(rect()).cellRect(cell);
}

QString SudokuBoard::cellText(int cell) const {
    QStringList words;
    if (scene_.grid[cell] == 0) {
        for (int digit = 1; digit <= units::side; ++digit) {
            if ((scene_.marks[cell] & markOf(digit)) != 0)
                words << QString::number(digit);
        }
        return words.isEmpty() ? tr("blank") : tr("pencil %1").arg(words.join(' '));
    }
    words << QString::number(scene_.grid[cell]);
    if (scene_.rivals[cell] != 0)
        words << tr("or %1").arg(scene_.rivals[cell]);
    if (scene_.givens[cell] != 0)
        words << tr("given");
    if (scene_.faults[cell])
        words << (clashingCells(scene_.grid)[cell] || scene_.struck ? tr("clashes") : tr("wrong"));
    return words.join(", ");
}

QString SudokuBoard::spokenCell(QPoint cell) const {
    return tr("row %1, column %2, %3").arg(cell.y() + 1).arg(cell.x() + 1).arg(cellText(indexOf(cell)));
}

void SudokuBoard::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    SudokuPainter(painter, scene_, SudokuGeometry(rect()), Theme::current())
        .paint(showSelection_ ? std::optional(selected_) : std::nullopt, hasFocus());
}

void SudokuBoard::mousePressEvent(QMouseEvent* event) {
    if (const auto cell = SudokuGeometry(rect()).cellAt(event->position().toPoint())) {
        select(*cell);
        emit cellChosen();
    }
}

void SudokuBoard::keyPressEvent(QKeyEvent* event) {
    if (event->modifiers() & (Qt::ControlModifier | Qt::AltModifier | Qt::MetaModifier)) {
        event->ignore();
        return;
    }
    switch (const int key = event->key()) {
    case Qt::Key_Left: moveSelection(0, -1); break;
    case Qt::Key_Right: moveSelection(0, 1); break;
    case Qt::Key_Up: moveSelection(-1, 0); break;
    case Qt::Key_Down: moveSelection(1, 0); break;
    case Qt::Key_Backspace:
    case Qt::Key_Delete: emit eraseAsked(); break;
    case Qt::Key_Period: emit digitTyped(0); break;
    case Qt::Key_P: emit pencilToggled(); break;
    case Qt::Key_H: emit hintAsked(); break;
    default:
        if (key >= Qt::Key_0 && key <= Qt::Key_9)
            emit digitTyped(key - Qt::Key_0);
        else
            event->ignore();
    }
}

void SudokuBoard::moveSelection(int rows, int columns) {
    constexpr int side = units::side;
    select((selected_ / side + rows + side) % side * side + (selected_ + columns + side) % side);
    emit cellChosen();
}

} // namespace cwh
