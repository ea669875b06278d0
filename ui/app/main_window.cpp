#include "app/main_window.h"

#include "app/about_dialog.h"
#include "app/crossword_actions.h"
#include "app/file_actions.h"
#include "app/fill_actions.h"
#include "app/header_bar.h"
#include "app/help_dialog.h"
#include "app/personal_list_dialog.h"
#include "app/preferences_dialog.h"
#include "app/print_actions.h"
#include "app/solve_actions.h"
#include "app/status_bar.h"
#include "app/word_lists_dialog.h"
#include "crossword/crossword_tab.h"
#include "games/logic_page.h"
#include "games/logic_tab.h"
#include "kit/icons.h"
#include "kit/toast.h"
#include "kit/widgets.h"

#include <QApplication>
#include <QClipboard>
#include <QCloseEvent>
#include <QMenuBar>
#include <QScreen>
#include <QStackedWidget>
#include <QTabBar>

namespace cwh {
namespace {

const Setting<QByteArray> windowGeometry{"window/geometry", {}};
const Setting<QByteArray> windowColumns{"window/columns", {}};

} // namespace

MainWindow::MainWindow(Workspace& workspace)
    : workspace_(workspace), appearance_(workspace.preferences), progress_(workspace),
      gate_(workspace.document), crossword_(new CrosswordTab(workspace)),
      status_(new StatusBar(workspace.jobs)) {
    setWindowIcon(themedIcon("crossword-helper"));
    const Menus menus = addMenus();
    files_ = new FileActions(workspace, menus, this);
    new PrintActions(workspace, menus.file, gate_, this);
    addEditActions(menus.edit);
    new CrosswordActions(workspace, *crossword_, menus, gate_);
    solveActions_ = new SolveActions(workspace, *crossword_, menus.solve, gate_);
    fillActions_ = new FillActions(workspace, *crossword_, menus);
    logic_ = new LogicTab(workspace, menus.logic);
    logic_->setParent(this);
    addApplicationActions(menus);
    layOut(menus.view);
    connectPictures();

    auto* toast = new Toast(this);
    connect(&workspace.notices, &Notices::informed, toast, &Toast::inform);
    connect(&workspace.notices, &Notices::warned, toast, &Toast::warn);
    connect(&workspace.document, &Document::replaced, toast, &Toast::hide);
    connect(&workspace.document, &Document::changed, this, &MainWindow::showTitle);
    connect(&workspace.document, &Document::fileStateChanged, this, &MainWindow::showTitle);
    connect(&progress_, &SolveProgress::changed, this, &MainWindow::showSummary);
    connect(&progress_, &SolveProgress::changed, this, &MainWindow::holdClock);
    connect(files_, &FileActions::libraryToggled, this, &MainWindow::holdClock);
    connect(files_, &FileActions::built, &crossword_->fillSession(), &FillSession::adoptBuilt);
    connect(&crossword_->fillWatch(), &FillWatch::changed, this, &MainWindow::showSummary);
    showTitle();
    showSummary();

    if (!restoreGeometry(workspace.preferences.get(windowGeometry)))
        resize(QSize(1220, 780).boundedTo(screen()->availableSize()));
    crossword_->restoreState(workspace.preferences.get(windowColumns));
    crossword_->focusGrid();
}

MainWindow::~MainWindow() {
    // Otherwise the tab would signal that it is hidden after this object's members are destroyed.
    logic_->disconnect(this);
}

void MainWindow::closeEvent(QCloseEvent* event) {
    event->setAccepted(files_->mayClose());
    workspace_.preferences.set(windowGeometry, saveGeometry());
    workspace_.preferences.set(windowColumns, crossword_->saveState());
}

void MainWindow::changeEvent(QEvent* event) {
    if (event->type() == QEvent::WindowStateChange && logic_)
        holdClock();
    QMainWindow::changeEvent(event);
}

Menus MainWindow::addMenus() {
    const auto add = [this](const QString& title) { return menuBar()->addMenu(title); };
    return {add(tr("&File")),  add(tr("&Edit")), add(tr("&Grid")), add(tr("&Solve")),
            add(tr("&Logic")), add(tr("&View")), add(tr("&Help"))};
}

void MainWindow::addEditActions(QMenu* menu) {
    histories_.addStack(&workspace_.document.history());
    histories_.setActiveStack(&workspace_.document.history());
    QAction* undo = dress(histories_.createUndoAction(menu), {"undo", tr("Undo"), QKeySequence::Undo});
    QAction* redo = dress(histories_.createRedoAction(menu), {"redo", tr("Redo"), tr("Ctrl+Shift+Z")});
    redo->setShortcuts({redo->shortcut(), tr("Ctrl+Y")});
    menu->addActions({undo, redo});
    menu->addSeparator();
    addCommand(menu, {"copy", tr("&Copy"), QKeySequence::Copy}, [this] {
        if (LogicPage* page = logic_->page())
            page->copy();
        else
            QApplication::clipboard()->setText(GridEditor(workspace_).copy());
    });
    addCommand(menu, {"paste", tr("&Paste"), QKeySequence::Paste}, [this] {
        if (files_->pictures().open(picturesIn(QApplication::clipboard()->mimeData())))
            return;
        if (LogicPage* page = logic_->page())
            page->paste();
        else
            GridEditor(workspace_).paste(QApplication::clipboard()->text());
    });
}

void MainWindow::addApplicationActions(const Menus& menus) {
    menus.file->addSeparator();
    addCommand(menus.file, {"quit", tr("&Quit"), tr("Ctrl+Q")}, [this] {
        close();
    })->setMenuRole(QAction::QuitRole);
    menus.edit->addSeparator();
    addCommand(menus.edit, {"wordLists", tr("&Word Lists…")},
               [this] { runWordListsDialog(workspace_, this); });
    addCommand(menus.edit, {"personalList", tr("Pe&rsonal List…")},
               [this] { runPersonalListDialog(workspace_, this); });
    addCommand(menus.edit, {"preferences", tr("Pre&ferences…"), tr("Ctrl+,")},
               [this] { runPreferencesDialog(workspace_.preferences, this); });
    addCommand(menus.view, {"escape", tr("Stop, or &Back to the Grid"), Qt::Key_Escape},
               [this] { escape(); });
    addCommand(menus.help, {"help", tr("&Patterns and Keys"), Qt::Key_F1}, [this] { showHelp(); });
    addCommand(menus.help, {"about", tr("&About Crossword Helper")}, [this] { runAboutDialog(this); });
}

void MainWindow::layOut(QMenu* viewMenu) {
    auto* header = new HeaderBar(*this);
    tabs_ = header->tabs();
    // Built from the outside in, because each new parent restyles everything beneath it.
    screens_ = new QStackedWidget;
    setCentralWidget(screens_);
    auto* centre = new QWidget;
    screens_->addWidget(centre);
    auto* pages = new QStackedWidget;
    QVBoxLayout* column = makeColumn(centre);
    column->setSpacing(0);
    column->addWidget(header);
    column->addWidget(pages, 1);
    pages->addWidget(crossword_);
    pages->addWidget(logic_);
    connect(tabs_, &QTabBar::currentChanged, pages, &QStackedWidget::setCurrentIndex);
    connect(logic_, &LogicTab::pageChanged, this, &MainWindow::followTab);
    connect(&workspace_.document, &Document::replaced, this, [this] { tabs_->setCurrentIndex(0); });
    for (QAction* choice : logic_->pageChoices())
        connect(choice, &QAction::triggered, this, [this] { tabs_->setCurrentIndex(1); });
    viewMenu->addSeparator();
    addCommand(viewMenu, {"crosswordTab", tr("&Crossword"), tr("Ctrl+1")},
               [this] { tabs_->setCurrentIndex(0); });
    addCommand(viewMenu, {"logicTab", tr("&Queens && Sudoku"), tr("Ctrl+2")},
               [this] { tabs_->setCurrentIndex(1); });
    setStatusBar(status_);
}

void MainWindow::connectPictures() {
    PictureActions* pictures = &files_->pictures();
    connect(pictures, &PictureActions::pageChanged, this, &MainWindow::showReview);
    connect(pictures, &PictureActions::crosswordAccepted, crossword_, &CrosswordTab::keepPicture);
    connect(pictures, &PictureActions::sudokuAccepted, logic_, &LogicTab::playSudoku);
    connect(logic_, &LogicTab::picturesGiven, pictures, &PictureActions::open);
}

void MainWindow::showReview(QWidget* page) {
    if (page) {
        screens_->addWidget(page);
        // The other commands are for the puzzle that the review hides.
        page->addActions({findChild<QAction*>("quit"), findChild<QAction*>("help")});
    }
    menuBar()->setEnabled(!page);
    screens_->setCurrentIndex(page ? 1 : 0);
    followTab();
    if (page)
        page->setFocus();
}

bool MainWindow::isReviewing() const {
    return screens_ && screens_->currentIndex() > 0;
}

void MainWindow::followTab() {
    LogicPage* page = logic_->page();
    files_->pictures().expect(logic_->isShowingSudoku() ? Subject::SudokuGrid : Subject::Crossword);
    gate_.setTabShowing(!page);
    holdClock();
    fillActions_->setActive(!page);
    QUndoStack* history = page ? page->history() : &workspace_.document.history();
    if (history)
        histories_.addStack(history);
    histories_.setActiveStack(history);
    if (!page)
        crossword_->focusGrid();
    showSummary();
}

void MainWindow::holdClock() {
    solveActions_->clock().setHeld(isMinimized() || logic_->page() || progress_.isSolved() ||
                                   files_->isShowingLibrary() || isReviewing());
}

void MainWindow::escape() {
    workspace_.jobs.stopActivities();
    if (LogicPage* page = logic_->page()) {
        page->playback().pause();
        page->setFocus();
    } else {
        if (!crossword_->fillSession().isBusy())
            workspace_.cursor.dropRegion();
        crossword_->backToGrid();
    }
}

void MainWindow::showHelp() {
    if (!help_) {
        help_ = new HelpDialog(this);
        connect(help_, &HelpDialog::exampleChosen, this, [this](const QString& pattern) {
            tabs_->setCurrentIndex(0);
            crossword_->searchFor(pattern);
        });
    }
    help_->show();
    help_->activateWindow();
}

void MainWindow::showTitle() {
    setWindowTitle(
        tr("%1[*] – Crossword Helper").arg(workspace_.document.displayName().replace("[*]", "[*][*]")));
    setWindowModified(workspace_.document.isModified());
}

void MainWindow::showSummary() {
    const FillWatch& watch = crossword_->fillWatch();
    status_->setVerdict(logic_->page() || isReviewing() ? FillWatch::Verdict::None : watch.verdict(),
                        watch.reason());
    if (isReviewing())
        status_->setSummary(tr("Reviewing a picture: Ctrl+Z undoes a correction; Esc cancels"), false);
    else if (logic_->page())
        status_->setSummary(tr("F5 plays and pauses; Alt+← and Alt+→ step"), false);
    else
        status_->setSummary(progress_.summary(), progress_.isSolved());
}

} // namespace cwh
