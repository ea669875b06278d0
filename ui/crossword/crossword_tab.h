#pragma once

#include "model/fill_watch.h"

#include <QSplitter>

namespace cwh {

class CheckPanel;
class ClueList;
class Drawer;
class FillPanel;
class GridView;
class NotesPanel;
class SolverPanel;
class StatisticsPanel;

/// The grid, the clue lists and the side panels, and the moves of the focus between them.
class CrosswordTab : public QSplitter {
    Q_OBJECT

public:
    explicit CrosswordTab(Workspace& workspace);

    GridView& grid() const { return *grid_; }
    FillSession& fillSession() { return fillSession_; }
    const FillWatch& fillWatch() const { return fillWatch_; }
    void focusGrid();
    /// Shows the solver panel first, if it was hidden.
    void focusPattern();
    /// Goes round the grid, the clue lists and the panels.
    void focusNextPart();
    void editClue();
    void showCheck();
    void showNotes();
    void showStatistics();

private:
    QWidget* buildBoard();
    QWidget* buildClues();
    QWidget* buildSide();
    void openPage(QWidget* page);
    void followFill();
    void arrangeSide();
    void greetPuzzle();

    Workspace& workspace_;
    FillSession fillSession_{workspace_};
    FillWatch fillWatch_{workspace_, fillSession_};
    GridView* grid_;
    ClueList* across_;
    ClueList* down_;
    SolverPanel* solver_;
    CheckPanel* check_;
    FillPanel* fill_;
    StatisticsPanel* statistics_;
    NotesPanel* notes_;
    Drawer* drawer_;
    QWidget* side_;
};

} // namespace cwh
