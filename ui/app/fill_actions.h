#pragma once

#include "app/menus.h"
#include "model/fill_session.h"

namespace cwh {

class CrosswordTab;

/// Fill and the commands for the selected entry, in the Grid menu and the grid's context menu. For the solver
/// of a puzzle with clues, solving from the clues takes Fill's place.
class FillActions : public QObject {
    Q_OBJECT

public:
    FillActions(Workspace& workspace, CrosswordTab& tab, const Menus& menus);

    /// The actions are disabled while the other tab is showing.
    void setActive(bool active);

private:
    void addFilling(QMenu* menu);
    void addEntryCommands(QMenu* menu);
    QMenu* addContextMenu();
    std::optional<std::string> selectedWord() const;
    void askForScore();
    bool solvesFromClues() const;
    void offerFillOrClues();
    QString fillText() const;
    void refresh();

    Workspace& workspace_;
    CrosswordTab& tab_;
    FillSession& session_;
    QAction* fill_ = nullptr;
    QAction* fromClues_ = nullptr;
    QAction* accept_ = nullptr;
    QAction* another_ = nullptr;
    QAction* alternatives_ = nullptr;
    QAction* keep_ = nullptr;
    QAction* ban_ = nullptr;
    QAction* score_ = nullptr;
    bool active_ = true;
};

} // namespace cwh
