#pragma once

#include "logic/sudoku_scene.h"

#include <QWidget>

namespace cwh {

/// Shows a scene, keeps the selection and reports keys. It changes no game.
class SudokuBoard : public QWidget {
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

signals:
    /// By a click or an arrow key.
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
    void moveSelection(int rows, int columns);

    SudokuScene scene_;
    int selected_ = 0;
    bool showSelection_ = true;
};

} // namespace cwh
