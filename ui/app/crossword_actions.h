#pragma once

#include "app/menus.h"
#include "app/mode_gate.h"
#include "model/answer_veil.h"
#include "model/grid_editor.h"

namespace cwh {

class CrosswordTab;

/// The commands of the Crossword tab, enabled as the mode allows.
class CrosswordActions : public QObject {
    Q_OBJECT

public:
    CrosswordActions(Workspace& workspace, CrosswordTab& tab, const Menus& menus, ModeGate& gate);

private:
    void addEditing(QMenu* menu);
    void addModes(QMenu* menu);
    void addShaping(QMenu* menu);
    void addSymmetries(QMenu* menu);
    void addMoves(QMenu* menu);
    void addPicture(QMenu* menu);
    void addStyles(QMenu* menu);
    void switchTo(Mode mode);
    bool mayShowAnswers();
    void refresh();

    Workspace& workspace_;
    CrosswordTab& tab_;
    ModeGate& gate_;
    GridEditor editor_;
    AnswerVeil veil_;
    QAction* editMode_ = nullptr;
    QAction* solveMode_ = nullptr;
    QAction* solverShown_ = nullptr;
};

} // namespace cwh
