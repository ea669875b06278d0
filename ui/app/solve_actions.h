#pragma once

#include "app/menus.h"
#include "app/mode_gate.h"
#include "model/solve_clock.h"
#include "model/solving_aids.h"

namespace cwh {

class CrosswordTab;

/// The Solve menu: hints, checking, revealing, the pencil, the timer and the notes.
class SolveActions : public QObject {
    Q_OBJECT

public:
    SolveActions(Workspace& workspace, CrosswordTab& tab, QMenu* menu, ModeGate& gate);

    SolveClock& clock() { return clock_; }

private:
    void addHints(QMenu* menu, CrosswordTab& tab);
    void addCryptics(QMenu* menu, CrosswordTab& tab);
    void addChecks(QMenu* menu, CrosswordTab& tab);
    void addReveals(QMenu* menu);
    void addHabits(QMenu* menu);
    void addTimer(QMenu* menu);
    QAction* whileSolving(QAction* action) { return gate_.govern(action, Mode::Solve); }

    Workspace& workspace_;
    ModeGate& gate_;
    SolvingAids aids_;
    SolveClock clock_;
};

} // namespace cwh
