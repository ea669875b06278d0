#pragma once

#include "games/sudoku_scene.h"
#include "kit/cell_board.h"
#include "logic/sudoku_units.h"

namespace cwh {

/// Shows a scene, tracks the selection and reports keys. It never changes the game.
class SudokuBoard : public CellBoard {
    Q_OBJECT

public:
    SudokuBoard();

    void present(SudokuScene scene, bool showSelection);
    const SudokuScene& scene() const { return scene_; }

    bool showsSelection() const { return showSelection_; }
    int selectedCell() const { return selected_; }
    void select(int cell);
    QRect cellRect(int cell) const;
    /// What the cell shows, in words: "5, given", "3, clashes", "pencil 1 4", "blank".
    QString cellText(int cell) const;

    QSize cellCount() const override { return {units::side, units::side}; }
    QPoint currentCell() const override { return {selected_ % units::side, selected_ / units::side}; }
    void goToCell(QPoint cell) override { select(indexOf(cell)); }
    QRect cellBounds(QPoint cell) const override { return cellRect(indexOf(cell)); }
    QString spokenCell(QPoint cell) const override;

signals:
    /// The user selected a cell, by a click or an arrow key.
    void cellChosen();
    /// 0 stands for a typed blank.
    void digitTyped(int digit);
    void eraseAsked();
    void pencilToggled();
    void hintAsked();

protected:
    void paintEvent(QPaintEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    static int indexOf(QPoint cell) { return cell.y() * units::side + cell.x(); }
    void moveSelection(int rows, int columns);

    SudokuScene scene_;
    int selected_ = 0;
    bool showSelection_ = true;
};

} // namespace cwh
