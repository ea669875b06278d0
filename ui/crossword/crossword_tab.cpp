#include "crossword/crossword_tab.h"

#include "crossword/beliefs_panel.h"
#include "crossword/check_panel.h"
#include "crossword/clue_bar.h"
#include "crossword/clue_list.h"
#include "crossword/clue_panel.h"
#include "crossword/fill_panel.h"
#include "crossword/grid_view.h"
#include "crossword/hint_panel.h"
#include "crossword/notes_panel.h"
#include "crossword/picture_panel.h"
#include "crossword/review_panel.h"
#include "crossword/solver_panel.h"
#include "crossword/statistics_panel.h"
#include "crossword/why_panel.h"
#include "kit/drawer.h"
#include "kit/widgets.h"

#include <QApplication>
#include <QFocusEvent>
#include <QVBoxLayout>

namespace cwh {
namespace {

constexpr int gutter = 10;
constexpr int narrowestSide = 270;

QWidget* clueCard(const QString& heading, ClueList* list) {
    QFrame* card = makeCard();
    auto* column = new QVBoxLayout(card);
    column->setContentsMargins(6, 10, 4, 6);
    QLabel* label = makeLabel(heading, "heading");
    label->setIndent(8);
    column->addWidget(label);
    column->addWidget(list);
    return card;
}

} // namespace

CrosswordTab::CrosswordTab(Workspace& workspace)
    : workspace_(workspace), grid_(new GridView(workspace)),
      across_(new ClueList(workspace, Direction::Across)), down_(new ClueList(workspace, Direction::Down)),
      clueLists_(buildClues()), cluePanel_(new CluePanel(workspace)), solver_(new SolverPanel(workspace)),
      check_(new CheckPanel(workspace)), hintPanel_(new HintPanel(hints_)),
      beliefs_(new BeliefsPanel(workspace)), fill_(new FillPanel(workspace, fillSession_)),
      review_(new ReviewPanel(workspace, fillSession_)), statistics_(new StatisticsPanel(workspace)),
      notes_(new NotesPanel(workspace.document)), picture_(new PicturePanel(workspace)),
      why_(new WhyPanel(workspace)), drawer_(new Drawer), side_(buildSide()) {
    setContentsMargins(gutter, gutter, gutter, gutter);
    setHandleWidth(gutter);
    setChildrenCollapsible(false);
    setFocusProxy(grid_);
    addWidget(buildBoard());
    addWidget(clueLists_);
    addWidget(side_);
    setSizes({4900, 2100, 3200}); // Proportions, not pixels.

    for (const ClueList* clues : {across_, down_}) {
        connect(clues, &ClueList::finished, this, &CrosswordTab::focusGrid);
        connect(clues, &ClueList::editRequested, this, &CrosswordTab::editClue);
    }
    connect(cluePanel_, &CluePanel::finished, this, &CrosswordTab::focusGrid);
    connect(solver_, &SolverPanel::placed, this, &CrosswordTab::backToGrid);
    connect(solver_, &SolverPanel::entryChanged, this, &CrosswordTab::endSolverVisit);
    connect(check_, &CheckPanel::navigated, this, &CrosswordTab::focusGrid);
    connect(beliefs_, &BeliefsPanel::navigated, this, &CrosswordTab::focusGrid);
    connect(beliefs_, &BeliefsPanel::accepted, drawer_, &Drawer::dismiss);
    connect(&hints_, &HintSession::asked, this, [this] { openPage(hintPanel_); });
    connect(fill_, &FillPanel::navigated, this, &CrosswordTab::focusGrid);
    connect(&fillSession_, &FillSession::started, this, [this] { openPage(fill_); });
    connect(&fillSession_, &FillSession::changed, this, &CrosswordTab::followFill);
    connect(&fillSession_, &FillSession::reviewDue, this, &CrosswordTab::showReview);
    connect(review_, &ReviewPanel::navigated, this, &CrosswordTab::focusGrid);
    connect(picture_, &PicturePanel::availabilityChanged, this, &CrosswordTab::hasPictureChanged);
    connect(drawer_, &Drawer::closed, this, &CrosswordTab::closePage);
    connect(&workspace.document, &Document::replaced, this, &CrosswordTab::greetPuzzle);
    connect(&workspace.document, &Document::changed, this, &CrosswordTab::followMode);
    workspace.preferences.watch(setting::solverWhileSolving, this, [this] {
        solverIsVisiting_ = false;
        arrangeSide();
    });
    grid_->installEventFilter(this);
    arrangeSide();
}

void CrosswordTab::focusGrid() {
    grid_->setFocus();
}

void CrosswordTab::backToGrid() {
    solver_->clearPreview();
    workspace_.annotations.clear(Annotations::Source::Alternative);
    focusGrid();
    endSolverVisit();
}

void CrosswordTab::showMatches() {
    showSolver();
    solver_->showMatches();
}

void CrosswordTab::focusPattern() {
    showSolver();
    solver_->focusPattern();
}

void CrosswordTab::focusMeaning() {
    showSolver();
    solver_->focusMeaning();
}

void CrosswordTab::searchFor(const QString& pattern) {
    showSolver();
    solver_->searchFor(pattern);
}

void CrosswordTab::focusNextPart() {
    QList<QWidget*> parts{grid_, across_, down_, cluePanel_, solver_, drawer_};
    parts.removeIf([](const QWidget* part) { return !part->isVisible(); });
    const QWidget* focused = QApplication::focusWidget();
    const auto current = std::find_if(parts.begin(), parts.end(),
                                      [&](const QWidget* part) { return part->isAncestorOf(focused); });
    QWidget* next = current == parts.end() || current + 1 == parts.end() ? grid_ : *(current + 1);
    if (next == solver_)
        solver_->focusPattern();
    else if (next == cluePanel_)
        cluePanel_->editClue();
    else if (next == drawer_)
        drawer_->focusPage();
    else
        next->setFocus(Qt::TabFocusReason);
}

void CrosswordTab::editClue() {
    if (!cluePanel_->isHidden()) {
        cluePanel_->editClue();
        return;
    }
    if (const auto answer = workspace_.cursor.answer(); answer && answer->head() != workspace_.cursor.slot())
        workspace_.cursor.select(answer->head());
    across_->editSelected();
    down_->editSelected();
}

void CrosswordTab::setWritingClues(bool writing) {
    if (writing != cluePanel_->isHidden())
        return;
    workspace_.document.drafts().commit();
    focusGrid();
    clueLists_->setVisible(!writing);
    cluePanel_->setVisible(writing);
    // Polishing is over, and the table needs the room.
    if (writing && drawer_->isShowing(review_))
        drawer_->hide();
    arrangeSide();
    if (writing)
        cluePanel_->editClue();
    emit writingCluesChanged(writing);
}

void CrosswordTab::draftClues() {
    setWritingClues(true);
    cluePanel_->draftMissing();
}

void CrosswordTab::showBeliefs() {
    openPage(beliefs_);
    beliefs_->start();
}

void CrosswordTab::showCheck() {
    openPage(check_);
}

void CrosswordTab::showWhy() {
    openPage(why_);
    why_->ask();
}

void CrosswordTab::showNotes() {
    openPage(notes_);
}

void CrosswordTab::showStatistics() {
    openPage(statistics_);
}

void CrosswordTab::keepPicture(const QImage& picture, const GridFrame& frame) {
    picture_->keep(picture, frame);
    openPage(picture_);
}

void CrosswordTab::togglePicture() {
    if (drawer_->isShowing(picture_))
        drawer_->dismiss();
    else
        openPage(picture_);
}

void CrosswordTab::fill() {
    const bool isCovered = fillSession_.phase() != FillSession::Phase::Idle && !drawer_->isShowing(fill_);
    if (isCovered && fillSession_.region() == workspace_.cursor.region())
        openPage(fill_);
    else
        fillSession_.start();
}

void CrosswordTab::showReview() {
    openPage(review_);
}

bool CrosswordTab::eventFilter(QObject* watched, QEvent* event) {
    if (watched == grid_ && event->type() == QEvent::FocusIn) {
        const Qt::FocusReason reason = static_cast<QFocusEvent*>(event)->reason();
        if (reason == Qt::MouseFocusReason || reason == Qt::TabFocusReason ||
            reason == Qt::BacktabFocusReason)
            endSolverVisit();
    }
    return QSplitter::eventFilter(watched, event);
}

QWidget* CrosswordTab::buildBoard() {
    auto* board = new QWidget;
    auto* bar = new ClueBar(workspace_);
    connect(bar, &ClueBar::editRequested, this, &CrosswordTab::editClue);
    connect(bar, &ClueBar::whyAsked, this, &CrosswordTab::showWhy);
    QVBoxLayout* column = makeColumn(board);
    column->setSpacing(gutter - 3);
    column->addWidget(bar);
    column->addWidget(grid_, 1);
    return board;
}

QWidget* CrosswordTab::buildClues() {
    auto* clues = new QWidget;
    clues->setMinimumWidth(170);
    QVBoxLayout* column = makeColumn(clues);
    column->addWidget(clueCard(tr("Across"), across_));
    column->addWidget(clueCard(tr("Down"), down_));
    return clues;
}

QSplitter* CrosswordTab::buildSide() {
    auto* side = new QSplitter(Qt::Vertical);
    side->setHandleWidth(gutter);
    side->setChildrenCollapsible(false);
    drawer_->addPage(check_);
    drawer_->addPage(hintPanel_);
    drawer_->addPage(beliefs_);
    drawer_->addPage(fill_);
    drawer_->addPage(review_);
    drawer_->addPage(statistics_);
    drawer_->addPage(notes_);
    drawer_->addPage(picture_);
    drawer_->addPage(why_);
    side->addWidget(cluePanel_);
    cluePanel_->hide();
    side->addWidget(solver_);
    side->addWidget(drawer_);
    return side;
}

void CrosswordTab::openPage(QWidget* page) {
    const bool wasShowing = page->isVisible();
    drawer_->open(page);
    arrangeSide();
    // A page with little content leaves more room for the matches.
    constexpr int briefLines = 14;
    const int share = page == picture_ ? side_->height() * 3 / 5 : side_->height() / 2;
    const bool isBrief = page == hintPanel_ || page == beliefs_ || page == check_ || page == why_;
    const int height = isBrief ? std::min(share, briefLines * fontMetrics().lineSpacing()) : share;
    if (!wasShowing)
        side_->setSizes({side_->height() - height, side_->height() - height, height});
}

/// Only closing its own page ends a fill session.
void CrosswordTab::closePage(const QWidget* page) {
    if (page == fill_)
        fillSession_.withdraw();
    else if (fillSession_.phase() != FillSession::Phase::Idle)
        openPage(fill_);
    focusGrid();
    arrangeSide();
}

void CrosswordTab::showSolver() {
    setWritingClues(false);
    solverIsVisiting_ |= solver_->isHidden();
    arrangeSide();
}

void CrosswordTab::endSolverVisit() {
    if (std::exchange(solverIsVisiting_, false))
        arrangeSide();
}

void CrosswordTab::followMode() {
    if (workspace_.document.mode() == Mode::Solve)
        setWritingClues(false);
    if (workspace_.document.mode() == Mode::Edit &&
        (hintPanel_->isVisibleTo(this) || beliefs_->isVisibleTo(this)))
        drawer_->hide();
    if (workspace_.document.mode() == Mode::Solve && drawer_->isShowing(review_))
        drawer_->hide();
    arrangeSide();
}

void CrosswordTab::followFill() {
    if (fillSession_.phase() != FillSession::Phase::Idle || !drawer_->isShowing(fill_))
        return;
    if (fill_->isAncestorOf(QApplication::focusWidget()))
        focusGrid();
    drawer_->hide();
    arrangeSide();
}

/// A setter's note may be needed to solve the puzzle, so it is shown automatically.
void CrosswordTab::greetPuzzle() {
    const Puzzle& puzzle = workspace_.document.puzzle();
    if (puzzle.about.intro.empty() && puzzle.about.notes.empty() && puzzle.otherClues.empty())
        drawer_->hide();
    else
        showNotes();
}

void CrosswordTab::arrangeSide() {
    const bool writing = !cluePanel_->isHidden();
    solver_->setVisible(workspace_.document.mode() == Mode::Edit
                            ? !writing
                            : solverIsVisiting_ || workspace_.preferences.get(setting::solverWhileSolving));
    side_->setMinimumWidth(writing ? cluePanel_->minimumWidth() : narrowestSide);
    side_->setVisible(writing || !solver_->isHidden() || !drawer_->isHidden());
}

} // namespace cwh
