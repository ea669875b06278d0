#include "app/crossword_actions.h"

#include "app/prompts.h"
#include "app/puzzle_dialogs.h"
#include "app/zoom_actions.h"
#include "crossword/crossword_tab.h"
#include "crossword/grid_view.h"

#include <QActionGroup>

namespace cwh {

CrosswordActions::CrosswordActions(Workspace& workspace, CrosswordTab& tab, const Menus& menus,
                                   ModeGate& gate)
    : QObject(&tab), workspace_(workspace), tab_(tab), gate_(gate), editor_(workspace),
      veil_(workspace.document) {
    addEditing(menus.edit);
    addModes(menus.grid);
    addShaping(menus.grid);

    addZoomActions(menus.view, tab.grid(), gate);
    menus.view->addSeparator();
    addMoves(menus.view);
    addPicture(menus.view);
    connect(&workspace.document, &Document::changed, this, &CrosswordActions::refresh);
    connect(&workspace.preferences, &Preferences::changed, this, &CrosswordActions::refresh);
    refresh();
}

void CrosswordActions::addEditing(QMenu* menu) {
    gate_.govern(
        addCommand(menu, {"clearLetters", tr("C&lear All Letters")}, [this] { editor_.clearLetters(); }));
    menu->addSeparator();
    gate_.govern(addCommand(menu, {"editClue", tr("&Edit Clue"), Qt::Key_F2}, [this] { tab_.editClue(); }));
    QAction* writeClues = gate_.govern(addToggle(menu, {"writeClues", tr("Write Cl&ues"), Qt::Key_F3}, false,
                                                 [this](bool on) { tab_.setWritingClues(on); }),
                                       Mode::Edit);
    writeClues->setIconText(tr("Clues"));
    connect(&tab_, &CrosswordTab::writingCluesChanged, writeClues, &QAction::setChecked);
    gate_.govern(addCommand(menu, {"draftClues", tr("Draft &Missing Clues"), tr("Ctrl+Shift+D")},
                            [this] { tab_.draftClues(); }),
                 Mode::Edit);
    gate_.govern(addCommand(menu, {"details", tr("Puzzle &Details…"), tr("Ctrl+I")},
                            [this] { runDetailsDialog(workspace_.document, &tab_); }));
}

void CrosswordActions::addModes(QMenu* menu) {
    editMode_ = gate_.govern(addToggle(menu, {"editMode", tr("&Edit Mode"), tr("Ctrl+E")}, false,
                                       [this](bool) { switchTo(Mode::Edit); }));
    solveMode_ = gate_.govern(addToggle(menu, {"solveMode", tr("&Solve Mode"), tr("Ctrl+L")}, false,
                                        [this](bool) { switchTo(Mode::Solve); }));
    editMode_->setIconText(tr("Edit"));
    solveMode_->setIconText(tr("Solve"));
    auto* modes = new QActionGroup(this);
    modes->addAction(editMode_);
    modes->addAction(solveMode_);
    menu->addSeparator();
}

void CrosswordActions::addShaping(QMenu* menu) {
    // The key after \t is only a label. The grid handles it; as a shortcut it would fire in every list too.
    gate_.govern(addCommand(menu, {"block", tr("&Block\t.")}, [this] { editor_.toggleBlock(); }), Mode::Edit);
    gate_.govern(
        addCommand(menu, {"given", tr("&Given Letter"), tr("Ctrl+G")}, [this] { editor_.toggleGiven(); }),
        Mode::Edit);
    gate_.govern(addCommand(menu, {"rebusCell", tr("Several &Letters in a Cell\tIns")},
                            [this] { tab_.grid().editRebus(); }));
    gate_.govern(
        addCommand(menu, {"link", tr("L&ink Entries…")}, [this] { runLinkDialog(workspace_, &tab_); }),
        Mode::Edit);
    menu->addSeparator();
    addStyles(menu->addMenu(tr("Cell S&tyle")));
    addSymmetries(menu->addMenu(tr("S&ymmetry")));
    gate_.govern(addCommand(menu, {"resize", tr("&Resize…")}, [this] { runResizeDialog(workspace_, &tab_); }),
                 Mode::Edit);
}

void CrosswordActions::addStyles(QMenu* menu) {
    const auto add = [&](const ActionSpec& spec, const std::function<void()>& run) {
        gate_.govern(addCommand(menu, spec, run), Mode::Edit);
    };
    add({"circle", tr("&Circle"), tr("Ctrl+Shift+O")}, [this] { editor_.toggleCircle(); });
    add({"shade", tr("&Shade"), tr("Ctrl+Shift+H")}, [this] { editor_.toggleShade(); });
    add({"barRight", tr("Bar on the &Right"), tr("Ctrl+Shift+Right")},
        [this] { editor_.toggleBar(Direction::Across); });
    add({"barBelow", tr("Bar &Below"), tr("Ctrl+Shift+Down")},
        [this] { editor_.toggleBar(Direction::Down); });
    add({"void", tr("Cut &Out of the Grid"), tr("Ctrl+Shift+X")}, [this] { editor_.toggleVoid(); });
    gate_.govern(menu->menuAction(), Mode::Edit);
}

void CrosswordActions::addSymmetries(QMenu* menu) {
    const std::initializer_list<std::pair<Symmetry, ActionSpec>> choices = {
        {Symmetry::None, {"noSymmetry", tr("&None")}},
        {Symmetry::HalfTurn, {"halfTurn", tr("&Rotational (180°)")}},
        {Symmetry::QuarterTurn, {"quarterTurn", tr("R&otational (90°)")}},
        {Symmetry::LeftRight, {"leftRight", tr("&Left-Right Mirror")}},
        {Symmetry::TopBottom, {"topBottom", tr("&Top-Bottom Mirror")}}};
    auto* group = new QActionGroup(this);
    for (const auto& [symmetry, spec] : choices)
        group->addAction(addToggle(
            menu, spec, workspace_.preferences.get(setting::symmetry) == symmetry,
            [this, chosen = symmetry](bool) { workspace_.preferences.set(setting::symmetry, chosen); }));
    gate_.govern(menu->menuAction());
}

void CrosswordActions::addMoves(QMenu* menu) {
    gate_.govern(
        addCommand(menu, {"search", tr("&Find Words"), QKeySequence::Find}, [this] { tab_.focusPattern(); }));
    gate_.govern(
        addCommand(menu, {"meaning", tr("Find by &Meaning"), tr("Ctrl+M")}, [this] { tab_.focusMeaning(); }));
    gate_.govern(addCommand(menu, {"showMatches", tr("Show the &Words That Fit"), Qt::Key_F10},
                            [this] { tab_.showMatches(); }),
                 Mode::Solve);
    gate_.govern(
        addCommand(menu, {"nextPart", tr("&Next Panel"), Qt::Key_F6}, [this] { tab_.focusNextPart(); }));
    gate_.govern(
        addCommand(menu, {"statistics", tr("S&tatistics"), tr("Ctrl+T")}, [this] { tab_.showStatistics(); }));
    solverShown_ = gate_.govern(
        addToggle(menu, {"solver", tr("&Solver Panel"), Qt::Key_F9}, true,
                  [this](bool on) { workspace_.preferences.set(setting::solverWhileSolving, on); }),
        Mode::Solve);
}

void CrosswordActions::addPicture(QMenu* menu) {
    QAction* picture = gate_.govern(
        addCommand(menu, {"picture", tr("&Picture"), Qt::Key_F12}, [this] { tab_.togglePicture(); }));
    picture->setVisible(false);
    connect(&tab_, &CrosswordTab::hasPictureChanged, picture, &QAction::setVisible);
}

void CrosswordActions::switchTo(Mode mode) {
    // The buttons go on showing the present mode until it has changed.
    refresh();
    if (mode == Mode::Solve || mayShowAnswers())
        workspace_.document.setMode(mode);
    tab_.focusGrid();
}

bool CrosswordActions::mayShowAnswers() {
    return !veil_.hidesAnswers() ||
           ask(&tab_,
               {.headline = tr("Edit mode shows all the answers"),
                .detail = tr("You have not finished this puzzle. Your letters will be kept."),
                .preferred = QMessageBox::Cancel},
               {{QMessageBox::Yes, tr("Show the Answers")}, {QMessageBox::Cancel, tr("Keep Solving")}}) ==
               QMessageBox::Yes;
}

void CrosswordActions::refresh() {
    const Mode mode = workspace_.document.mode();

    (mode == Mode::Edit ? editMode_ : solveMode_)->setChecked(true);
    solverShown_->setChecked(workspace_.preferences.get(setting::solverWhileSolving));
}

} // namespace cwh
