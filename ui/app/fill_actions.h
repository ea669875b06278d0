#pragma once

#include "app/menus.h"
#include "model/fill_session.h"

namespace cwh {

class CrosswordTab;

/// Fill, and the commands on the selected entry: in the Grid menu, and in the grid's own.
class FillActions : public QObject {
    Q_OBJECT

public:
    FillActions(Workspace& workspace, CrosswordTab& tab, const Menus& menus);

    /// They are off while the other tab shows.
    void setActive(bool active);

private:
    void addFilling(QMenu* menu);
    void addEntryCommands(QMenu* menu);
    QMenu* addContextMenu();
    std::optional<std::string> selectedWord() const;
    void askForScore();
    void refresh();

    Workspace& workspace_;
    CrosswordTab& tab_;
    FillSession& session_;
    QAction* fill_ = nullptr;
    QAction* accept_ = nullptr;
    QAction* another_ = nullptr;
    QAction* keep_ = nullptr;
    QAction* ban_ = nullptr;
    QAction* score_ = nullptr;
    bool active_ = true;
};

} // namespace cwh
