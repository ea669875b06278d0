#pragma once

#include "model/match_prover.h"
#include "model/workspace.h"

#include <QFrame>

class QCheckBox;
class QLabel;
class QLineEdit;
class QToolButton;

namespace cwh {

class DefinitionView;
class MatchList;

/// The pattern and meaning boxes and their matches, with preview, placing and definitions.
class SolverPanel : public QFrame {
    Q_OBJECT

public:
    explicit SolverPanel(Workspace& workspace);

    void focusPattern();
    void focusMeaning();
    /// Puts the pattern in the box, as if it were typed.
    void searchFor(const QString& pattern);

signals:
    void placed();

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;
    void showEvent(QShowEvent* event) override;
    void hideEvent(QHideEvent* event) override;

private:
    void followCursor();
    void followEdit();
    void layOut();
    /// Absent unless the box holds the selected slot's pattern.
    std::optional<SearchPlace> searchPlace() const;
    /// What is typed in the meaning box, or else the clue of the entry that is searched.
    QString clue() const;
    void search();
    void startSearch(const std::string& pattern);
    /// Empties the list, and says why.
    void presentNothing(const QString& reason);
    void presentError(const QString& message);
    void present(SearchResult result);
    void showFold(int longShots);
    void proveRowsInView();
    void preview();
    void place(int row);

    Workspace& workspace_;
    Job job_;
    MatchModel* matches_;
    MatchProver prover_;
    QLineEdit* pattern_;
    QLineEdit* meaning_;
    QLabel* echo_;
    QCheckBox* showKillers_;
    MatchList* list_;
    QToolButton* fold_;
    DefinitionView* definition_;
    /// The slot and pattern that the box was last set from. Until they change, what the user types stays.
    std::pair<std::optional<Slot>, std::string> followed_;
    /// What the last search took into account.
    std::optional<SearchPlace> place_;
    QString searchedClue_;
    /// Enter came before the results did.
    bool placeWhenFound_ = false;
    /// The search is one that unfolds the long shots, which should then come into view.
    bool unfolding_ = false;
};

} // namespace cwh
