#pragma once

#include "games/sudoku_scene.h"

#include <QFrame>

class QComboBox;
class QLabel;

namespace cwh {

struct SudokuActions {
    QAction* generate = nullptr;
    QAction* typeIn = nullptr;
    QAction* paste = nullptr;
    QAction* open = nullptr;
    /// The input modes; exactly one of the three is checked.
    QAction* digits = nullptr;
    QAction* pencil = nullptr;
    QAction* givens = nullptr;
    QAction* erase = nullptr;
    QAction* hint = nullptr;
    QAction* solve = nullptr;
    QAction* reasoning = nullptr;
    QAction* backtracking = nullptr;
};

/// The controls beside the board, and the scene's caption.
class SudokuCard : public QFrame {
    Q_OBJECT

public:
    SudokuCard(const SudokuActions& actions, Preferences& preferences);

    Level level() const;
    void say(const SudokuCaption& caption);

signals:
    void digitPressed(int digit);

private:
    void offerLevels(Preferences& preferences);
    QLayout* makePad();
    QWidget* makeCaption();

    QComboBox* level_;
    QLabel* title_;
    QLabel* sentence_;
};

} // namespace cwh
