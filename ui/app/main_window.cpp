#include "app/main_window.h"

#include "app/about_dialog.h"
#include "app/crossword_actions.h"
#include "app/file_actions.h"
#include "app/preferences_dialog.h"
#include "app/status_bar.h"
#include "app/word_lists_dialog.h"
#include "crossword/crossword_tab.h"
#include "kit/icons.h"
#include "kit/toast.h"
#include "kit/widgets.h"

#include <QBoxLayout>
#include <QCloseEvent>
#include <QMenuBar>
#include <QScreen>
#include <QTabBar>

namespace cwh {
namespace {

const Setting<QByteArray> windowGeometry{"window/geometry", {}};
const Setting<QByteArray> windowColumns{"window/columns", {}};

} // namespace

MainWindow::MainWindow(Workspace& workspace)
    : workspace_(workspace), appearance_(workspace.preferences), progress_(workspace),
      crossword_(new CrosswordTab(workspace)), status_(new StatusBar(workspace.jobs)) {
    setWindowIcon(themedIcon("crossword-helper"));
    const Menus menus = addMenus();
    files_ = new FileActions(workspace, menus, this);
    addHistoryActions(menus.edit);
    new CrosswordActions(workspace, *crossword_, menus);
    addApplicationActions(menus);
    layOut();

    auto* toast = new Toast(this);
    connect(&workspace.notices, &Notices::informed, toast, &Toast::inform);
    connect(&workspace.notices, &Notices::warned, toast, &Toast::warn);
    connect(&workspace.document, &Document::replaced, toast, &Toast::hide);
    connect(&workspace.document, &Document::changed, this, &MainWindow::showTitle);
    connect(&workspace.document, &Document::fileStateChanged, this, &MainWindow::showTitle);
    connect(&progress_, &SolveProgress::changed, this, &MainWindow::showSummary);
    showTitle();
    showSummary();

    if (!restoreGeometry(workspace.preferences.get(windowGeometry)))
        resize(QSize(1220, 780).boundedTo(screen()->availableSize()));
    crossword_->restoreState(workspace.preferences.get(windowColumns));
    crossword_->focusGrid();
}

void MainWindow::closeEvent(QCloseEvent* event) {
    event->setAccepted(files_->mayLeave());
    workspace_.preferences.set(windowGeometry, saveGeometry());
    workspace_.preferences.set(windowColumns, crossword_->saveState());
}

Menus MainWindow::addMenus() {
    const auto add = [this](const QString& title) { return menuBar()->addMenu(title); };
    return {add(tr("&File")),  add(tr("&Edit")), add(tr("&Grid")),
            add(tr("&Solve")), add(tr("&View")), add(tr("&Help"))};
}

void MainWindow::addHistoryActions(QMenu* menu) {
    histories_.addStack(&workspace_.document.history());
    histories_.setActiveStack(&workspace_.document.history());
    QAction* undo = dress(histories_.createUndoAction(menu), {"undo", tr("Undo"), QKeySequence::Undo});
    QAction* redo = dress(histories_.createRedoAction(menu), {"redo", tr("Redo"), tr("Ctrl+Shift+Z")});
    redo->setShortcuts({redo->shortcut(), tr("Ctrl+Y")});
    menu->addActions({undo, redo});
    menu->addSeparator();
}

void MainWindow::addApplicationActions(const Menus& menus) {
    menus.file->addSeparator();
    addCommand(menus.file, {"quit", tr("&Quit"), tr("Ctrl+Q")}, [this] {
        close();
    })->setMenuRole(QAction::QuitRole);
    menus.edit->addSeparator();
    addCommand(menus.edit, {"wordLists", tr("&Word Lists…")},
               [this] { runWordListsDialog(workspace_, this); });
    addCommand(menus.edit, {"preferences", tr("Pre&ferences…"), tr("Ctrl+,")},
               [this] { runPreferencesDialog(workspace_.preferences, this); });
    addCommand(menus.view, {"escape", tr("Stop, or &Back to the Grid"), Qt::Key_Escape},
               [this] { escape(); });
    addCommand(menus.help, {"about", tr("&About Crossword Helper")}, [this] { runAboutDialog(this); });
}

QWidget* MainWindow::buildCrosswordTools() {
    const auto action = [this](const char* name) { return findChild<QAction*>(name); };
    auto* tools = new QWidget;
    auto* row = new QHBoxLayout(tools);
    row->setContentsMargins({});
    row->setSpacing(2);
    for (const auto& group : {std::vector{"new", "open", "save"}, std::vector{"undo", "redo"}}) {
        row->addWidget(makeDivider());
        for (const char* name : group)
            row->addWidget(makeToolButton(action(name)));
    }
    row->addWidget(makeDivider());
    row->addWidget(makeSegments({action("editMode"), action("solveMode")}));
    row->addWidget(makeDivider());
    row->addWidget(makeToolButton(action("check"), Qt::ToolButtonTextBesideIcon));
    row->addStretch();
    row->addWidget(makeToolButton(action("solver")));
    return tools;
}

void MainWindow::layOut() {
    auto* tabs = new QTabBar;
    tabs->setDrawBase(false);
    tabs->addTab(tr("Crossword"));

    auto* header = new QFrame;
    setRole(header, "header");
    auto* row = new QHBoxLayout(header);
    row->setContentsMargins(10, 0, 10, 0);
    row->addWidget(tabs, 0, Qt::AlignBottom);
    row->addWidget(buildCrosswordTools(), 1);

    auto* centre = new QWidget;
    auto* column = new QVBoxLayout(centre);
    column->setContentsMargins({});
    column->setSpacing(0);
    column->addWidget(header);
    column->addWidget(crossword_, 1);
    setCentralWidget(centre);
    setStatusBar(status_);
}

void MainWindow::escape() {
    if (workspace_.jobs.activity())
        workspace_.jobs.stopActivities();
    crossword_->focusGrid();
}

void MainWindow::showTitle() {
    setWindowTitle(
        tr("%1[*] – Crossword Helper").arg(workspace_.document.displayName().replace("[*]", "[*][*]")));
    setWindowModified(workspace_.document.isModified());
}

void MainWindow::showSummary() {
    status_->setSummary(progress_.summary(), progress_.isSolved());
}

} // namespace cwh
