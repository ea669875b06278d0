#pragma once

#include "model/workspace.h"

#include <QSplitter>

namespace cwh {

class CheckPanel;
class ClueList;
class Drawer;
class GridView;
class SolverPanel;

/// The grid, the clue lists and the side panels, and the moves of the focus between them.
class CrosswordTab : public QSplitter {
    Q_OBJECT

public:
    explicit CrosswordTab(Workspace& workspace);

    GridView& grid() const { return *grid_; }
    void focusGrid();
    /// Shows the solver panel first, if it was hidden.
    void focusPattern();
    /// Goes round the grid, the clue lists and the panels.
    void focusNextPart();
    void editClue();
    void showCheck();

private:
    QWidget* buildBoard();
    QWidget* buildClues();
    QWidget* buildSide();
    void arrangeSide();

    Workspace& workspace_;
    GridView* grid_;
    ClueList* across_;
    ClueList* down_;
    SolverPanel* solver_;
    CheckPanel* check_;
    Drawer* drawer_;
    QWidget* side_;
};

} // namespace cwh
