#pragma once

#include "app/menus.h"
#include "model/grid_editor.h"

namespace cwh {

class CrosswordTab;

/// The commands of the Crossword tab, enabled as the mode allows.
class CrosswordActions : public QObject {
    Q_OBJECT

public:
    CrosswordActions(Workspace& workspace, CrosswordTab& tab, const Menus& menus);

    /// They are off while the other tab shows.
    void setActive(bool active);

private:
    void addEditing(QMenu* menu);
    void addModes(QMenu* menu);
    void addShaping(QMenu* menu);
    void addSymmetries(QMenu* menu);
    void addMoves(QMenu* menu);
    /// Puts an action under this object's control: on in one mode, or in both.
    QAction* govern(QAction* action, std::optional<Mode> onlyIn = {});
    void refresh();

    Workspace& workspace_;
    CrosswordTab& tab_;
    GridEditor editor_;
    std::vector<std::pair<QAction*, std::optional<Mode>>> governed_;
    QAction* editMode_ = nullptr;
    QAction* solveMode_ = nullptr;
    QAction* solverShown_ = nullptr;
    bool active_ = true;
};

} // namespace cwh
