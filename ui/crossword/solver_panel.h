#pragma once

#include "model/match_prover.h"
#include "model/workspace.h"

#include <QFrame>

class QCheckBox;
class QLabel;
class QLineEdit;

namespace cwh {

class DefinitionView;
class MatchList;

/// The pattern box and its matches, with preview, placing and definitions.
class SolverPanel : public QFrame {
    Q_OBJECT

public:
    explicit SolverPanel(Workspace& workspace);

    void focusPattern();

signals:
    void placed();

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;
    void showEvent(QShowEvent* event) override;
    void hideEvent(QHideEvent* event) override;

private:
    void followCursor();
    void followEdit();
    /// Absent unless the box holds the selected slot's pattern.
    std::optional<SearchPlace> searchPlace() const;
    void search();
    void present(SearchResult result);
    void proveRowsInView();
    void preview();
    void place(int row);

    Workspace& workspace_;
    Job job_;
    MatchModel* matches_;
    MatchProver prover_;
    QLineEdit* pattern_;
    QLabel* echo_;
    QCheckBox* showKillers_;
    MatchList* list_;
    DefinitionView* definition_;
    /// The slot and pattern that the box was last set from. Until they change, what the user types stays.
    std::pair<std::optional<Slot>, std::string> followed_;
    /// What the last search took into account.
    std::optional<SearchPlace> place_;
    /// Enter came before the results did.
    bool placeWhenFound_ = false;
};

} // namespace cwh
