#include "app/crossword_actions.h"

#include "app/puzzle_dialogs.h"
#include "crossword/crossword_tab.h"
#include "crossword/grid_view.h"

#include <QActionGroup>

namespace cwh {

CrosswordActions::CrosswordActions(Workspace& workspace, CrosswordTab& tab, const Menus& menus)
    : QObject(&tab), workspace_(workspace), tab_(tab), editor_(workspace) {
    addEditing(menus.edit);
    addModes(menus.grid);
    addShaping(menus.grid);
    govern(addCommand(menus.solve, {"check", tr("&Check"), tr("Ctrl+K")}, [this] { tab_.showCheck(); }));
    addMoves(menus.view);
    connect(&workspace.document, &Document::changed, this, &CrosswordActions::refresh);
    connect(&workspace.preferences, &Preferences::changed, this, &CrosswordActions::refresh);
    refresh();
}

void CrosswordActions::setActive(bool active) {
    active_ = active;
    refresh();
}

void CrosswordActions::addEditing(QMenu* menu) {
    govern(addCommand(menu, {"clearLetters", tr("C&lear All Letters")}, [this] { editor_.clearLetters(); }));
    menu->addSeparator();
    govern(addCommand(menu, {"editClue", tr("&Edit Clue"), Qt::Key_F2}, [this] { tab_.editClue(); }));
    govern(addCommand(menu, {"details", tr("Puzzle &Details…"), tr("Ctrl+I")},
                      [this] { runDetailsDialog(workspace_.document, &tab_); }));
}

void CrosswordActions::addModes(QMenu* menu) {
    const auto switchTo = [this](Mode mode) {
        return [this, mode](bool) {
            workspace_.document.setMode(mode);
            tab_.focusGrid();
        };
    };
    editMode_ =
        govern(addToggle(menu, {"editMode", tr("&Edit Mode"), tr("Ctrl+E")}, false, switchTo(Mode::Edit)));
    solveMode_ =
        govern(addToggle(menu, {"solveMode", tr("&Solve Mode"), tr("Ctrl+L")}, false, switchTo(Mode::Solve)));
    editMode_->setIconText(tr("Edit"));
    solveMode_->setIconText(tr("Solve"));
    auto* modes = new QActionGroup(this);
    modes->addAction(editMode_);
    modes->addAction(solveMode_);
    menu->addSeparator();
}

void CrosswordActions::addShaping(QMenu* menu) {
    // After a tab comes a key that the grid itself handles; as a shortcut it would fire in every list too.
    govern(addCommand(menu, {"block", tr("&Block\t.")}, [this] { editor_.toggleBlock(); }), Mode::Edit);
    govern(addCommand(menu, {"given", tr("&Given Letter"), tr("Ctrl+G")}, [this] { editor_.toggleGiven(); }),
           Mode::Edit);
    govern(addCommand(menu, {"rebusCell", tr("Several &Letters in a Cell\tIns")},
                      [this] { tab_.grid().editRebus(); }));
    menu->addSeparator();
    addSymmetries(menu->addMenu(tr("S&ymmetry")));
    govern(addCommand(menu, {"resize", tr("&Resize…")}, [this] { runResizeDialog(workspace_, &tab_); }),
           Mode::Edit);
}

void CrosswordActions::addSymmetries(QMenu* menu) {
    const std::initializer_list<std::pair<Symmetry, ActionSpec>> choices = {
        {Symmetry::None, {"noSymmetry", tr("&None")}},
        {Symmetry::HalfTurn, {"halfTurn", tr("&Half Turn")}},
        {Symmetry::QuarterTurn, {"quarterTurn", tr("&Quarter Turn")}},
        {Symmetry::LeftRight, {"leftRight", tr("&Left and Right")}},
        {Symmetry::TopBottom, {"topBottom", tr("&Top and Bottom")}}};
    auto* group = new QActionGroup(this);
    for (const auto& [symmetry, spec] : choices)
        group->addAction(addToggle(
            menu, spec, workspace_.preferences.get(setting::symmetry) == symmetry,
            [this, chosen = symmetry](bool) { workspace_.preferences.set(setting::symmetry, chosen); }));
    govern(menu->menuAction());
}

void CrosswordActions::addMoves(QMenu* menu) {
    govern(
        addCommand(menu, {"search", tr("&Find Words"), QKeySequence::Find}, [this] { tab_.focusPattern(); }));
    govern(addCommand(menu, {"nextPart", tr("&Next Panel"), Qt::Key_F6}, [this] { tab_.focusNextPart(); }));
    govern(
        addCommand(menu, {"statistics", tr("S&tatistics"), tr("Ctrl+T")}, [this] { tab_.showStatistics(); }));
    solverShown_ =
        govern(addToggle(menu, {"solver", tr("&Solver Panel"), Qt::Key_F9}, true,
                         [this](bool on) { workspace_.preferences.set(setting::solverWhileSolving, on); }),
               Mode::Solve);
}

QAction* CrosswordActions::govern(QAction* action, std::optional<Mode> onlyIn) {
    governed_.emplace_back(action, onlyIn);
    return action;
}

void CrosswordActions::refresh() {
    const Mode mode = workspace_.document.mode();
    for (const auto& [action, onlyIn] : governed_)
        action->setEnabled(active_ && onlyIn.value_or(mode) == mode);
    (mode == Mode::Edit ? editMode_ : solveMode_)->setChecked(true);
    solverShown_->setChecked(workspace_.preferences.get(setting::solverWhileSolving));
}

} // namespace cwh
