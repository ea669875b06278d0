#pragma once

#include "model/fill_watch.h"
#include "model/hint_session.h"

#include <QSplitter>

namespace cwh {

class BeliefsPanel;
class CheckPanel;
class ClueList;
class CluePanel;
class Drawer;
class FillPanel;
class GridView;
class HintPanel;
class NotesPanel;
class PicturePanel;
class ReviewPanel;
class SolverPanel;
class StatisticsPanel;
class WhyPanel;
struct GridFrame;

/// Holds the grid, the clue lists and the side panels, and moves the focus between them.
class CrosswordTab : public QSplitter {
    Q_OBJECT

public:
    explicit CrosswordTab(Workspace& workspace);

    GridView& grid() const { return *grid_; }
    BeliefsPanel& beliefs() const { return *beliefs_; }
    FillSession& fillSession() { return fillSession_; }
    const FillWatch& fillWatch() const { return fillWatch_; }
    HintSession& hints() { return hints_; }
    void focusGrid();
    /// Also clears what is being previewed in the grid.
    void backToGrid();
    /// These four show a hidden solver panel, until the user is back at the grid.
    void showMatches();
    void focusPattern();
    void focusMeaning();
    void searchFor(const QString& pattern);
    /// Cycles through the grid, the clue lists and the panels.
    void focusNextPart();
    void editClue();
    /// In Edit mode, the clue table can take the place of the clue lists and the solver panel.
    void setWritingClues(bool writing);
    void draftClues();
    void showBeliefs();
    void showCheck();
    /// Explains the selected entry.
    void showWhy();
    void showNotes();
    void showStatistics();
    /// Shows the picture that the puzzle was read from, which stays at hand until another puzzle opens.
    void keepPicture(const QImage& picture, const GridFrame& frame);
    void togglePicture();
    /// Starts a fill, or goes back to one that another panel has covered.
    void fill();
    /// The weakest entries, and the alternatives to the one at the cursor.
    void showReview();

signals:
    void writingCluesChanged(bool writing);
    void hasPictureChanged(bool hasPicture);

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    QWidget* buildBoard();
    QWidget* buildClues();
    QSplitter* buildSide();
    void openPage(QWidget* page);
    void closePage(const QWidget* page);
    void showSolver();
    void endSolverVisit();
    void followMode();
    void followFill();
    void arrangeSide();
    void greetPuzzle();

    Workspace& workspace_;
    FillSession fillSession_{workspace_};
    FillWatch fillWatch_{workspace_, fillSession_};
    HintSession hints_{workspace_};
    GridView* grid_;
    ClueList* across_;
    ClueList* down_;
    QWidget* clueLists_;
    CluePanel* cluePanel_;
    SolverPanel* solver_;
    CheckPanel* check_;
    HintPanel* hintPanel_;
    BeliefsPanel* beliefs_;
    FillPanel* fill_;
    ReviewPanel* review_;
    StatisticsPanel* statistics_;
    NotesPanel* notes_;
    PicturePanel* picture_;
    WhyPanel* why_;
    Drawer* drawer_;
    QSplitter* side_;
    /// The solver panel is switched off, and shows for one search only.
    bool solverIsVisiting_ = false;
};

} // namespace cwh
