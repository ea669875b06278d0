#include "app/fill_actions.h"

#include "crossword/beliefs_panel.h"
#include "crossword/crossword_tab.h"
#include "crossword/grid_view.h"
#include "kit/icons.h"
#include "services/qt_text.h"

#include <QInputDialog>

#include <algorithm>

namespace cwh {

FillActions::FillActions(Workspace& workspace, CrosswordTab& tab, const Menus& menus)
    : QObject(&tab), workspace_(workspace), tab_(tab), session_(tab.fillSession()) {
    addFilling(menus.grid);
    const QList<QAction*> solving = menus.solve->actions();
    menus.solve->insertAction(*std::ranges::find_if(solving, &QAction::isSeparator), fromClues_);
    addEntryCommands(menus.grid);
    // The entry must not change while the user chooses what to do with it.
    for (const QMenu* menu : {menus.grid, addContextMenu()})
        connect(menu, &QMenu::aboutToShow, &session_, &FillSession::hold);
    addToggle(menus.view, {"watchFill", tr("Check for a Fill While &Editing")},
              workspace.preferences.get(setting::watchFill),
              [this](bool on) { workspace_.preferences.set(setting::watchFill, on); });
    connect(&workspace.document, &Document::changed, this, &FillActions::refresh);
    connect(&workspace.cursor, &Cursor::moved, this, &FillActions::refresh);
    connect(&workspace.cursor, &Cursor::regionChanged, this, &FillActions::refresh);
    connect(&workspace.lexicon, &Lexicon::changed, this, &FillActions::refresh);
    connect(&session_, &FillSession::changed, this, &FillActions::refresh);
    connect(&tab.beliefs(), &BeliefsPanel::lettersChanged, this, &FillActions::refresh);
    refresh();
}

void FillActions::setActive(bool active) {
    active_ = active;
    refresh();
}

void FillActions::addFilling(QMenu* menu) {
    menu->addSeparator();
    fill_ = addCommand(menu, {"fill", tr("&Fill"), tr("Ctrl+Shift+F")}, [this] { tab_.fill(); });
    fill_->setIconText(tr("Fill"));
    fromClues_ = addCommand(menu, {"solveBoard", tr("Solve &from the Clues"), tr("Ctrl+B")},
                            [this] { tab_.showBeliefs(); });
    fromClues_->setIcon(themedIcon("fill"));
    fromClues_->setIconText(tr("Autosolve"));
    accept_ = addCommand(menu, {"acceptFill", tr("&Accept the Fill"), tr("Ctrl+Return")}, [this] {
        if (solvesFromClues())
            tab_.beliefs().accept();
        else
            session_.accept();
    });
    accept_->setShortcuts({accept_->shortcut(), tr("Ctrl+Enter")});
    another_ = addCommand(menu, {"anotherFill", tr("An&other Fill"), tr("Ctrl+Shift+A")},
                          [this] { session_.another(); });
}

void FillActions::addEntryCommands(QMenu* menu) {
    const auto onEntry = [this](void (FillSession::*command)(const Slot&)) {
        return [this, command] {
            if (const auto slot = session_.selectedSlot())
                std::invoke(command, session_, *slot);
        };
    };
    menu->addSeparator();
    alternatives_ =
        addCommand(menu, {"entryAlternatives", {}, tr("Ctrl+Shift+L")}, [this] { tab_.showReview(); });
    keep_ = addCommand(menu, {"keepEntry", tr("Keep"), tr("Ctrl+Shift+K")}, onEntry(&FillSession::keep));
    ban_ = addCommand(menu, {"banEntry", tr("Ban"), tr("Ctrl+Shift+B")}, onEntry(&FillSession::ban));
    score_ = addCommand(menu, {"scoreEntry"}, [this] { askForScore(); });
}

QMenu* FillActions::addContextMenu() {
    auto* menu = new QMenu(&tab_);
    menu->setObjectName("gridMenu");
    menu->addActions({alternatives_, keep_, ban_, score_});
    menu->addSeparator();
    menu->addActions({fill_, fromClues_, accept_, another_});
    connect(&tab_.grid(), &GridView::menuRequested, menu, [menu](QPoint at) { menu->popup(at); });
    return menu;
}

std::optional<std::string> FillActions::selectedWord() const {
    const auto slot = session_.selectedSlot();
    return slot ? session_.wordAt(*slot) : std::nullopt;
}

void FillActions::askForScore() {
    constexpr int usualScore = 50;
    constexpr int topScore = 100;
    const auto word = selectedWord();
    if (!word)
        return;
    const WordList& words = workspace_.words().list();
    const auto id = words.find(*word);
    bool confirmed = false;
    const int score =
        QInputDialog::getInt(&tab_, tr("Personal List"), tr("Score of %1, from 1 to 100:").arg(qt(*word)),
                             id ? words.score(*id) : usualScore, 1, topScore, 1, &confirmed);
    if (confirmed)
        workspace_.lexicon.setScore(*word, score, workspace_.language());
}

/// A fill ignores the clues, so its words would be wrong ones. One that is under way may finish.
bool FillActions::solvesFromClues() const {
    const Document& document = workspace_.document;
    const auto hasClue = [&](const Slot& slot) { return !document.puzzle().clue(slot).text.empty(); };
    return document.mode() == Mode::Solve && session_.phase() == FillSession::Phase::Idle &&
           std::ranges::any_of(document.slotMap().all(), hasClue);
}

void FillActions::offerFillOrClues() {
    const bool byClues = solvesFromClues();
    for (QAction* action : {fill_, another_, alternatives_, keep_, ban_})
        action->setVisible(!byClues);
    fromClues_->setVisible(byClues);
    const QKeySequence fillKey = tr("Ctrl+Shift+F");
    fill_->setShortcut(byClues ? QKeySequence() : fillKey);
    const QKeySequence ownKey = fromClues_->shortcut();
    fromClues_->setShortcuts(byClues ? QList{ownKey, fillKey} : QList{ownKey});
    fill_->setEnabled(active_);
    fromClues_->setEnabled(active_);
    accept_->setText(byClues ? tr("&Accept the Letters") : tr("&Accept the Fill"));
    accept_->setEnabled(active_ && (byClues ? tab_.beliefs().hasLetters() : session_.hasProposal()));
}

QString FillActions::fillText() const {
    const Grid& grid = workspace_.document.grid();
    const std::vector<Position> region = workspace_.cursor.region();
    const bool isFull = std::ranges::none_of(region.empty() ? grid.positions() : region, [&](Position at) {
        return grid.isOpen(at) && grid[at].text(workspace_.document.layer()).empty();
    });
    if (!region.empty())
        return isFull ? tr("Re&fill the Selection") : tr("&Fill the Selection");
    return isFull && workspace_.document.mode() == Mode::Edit ? tr("Review the &Fill") : tr("&Fill the Grid");
}

void FillActions::refresh() {
    const auto slot = session_.selectedSlot();
    const auto word = selectedWord();
    const QString name = word ? qt(*word).replace('&', "&&") : tr("Entry");
    fill_->setText(fillText());
    alternatives_->setText(tr("Alternati&ves to %1").arg(name));
    keep_->setText(tr("&Keep %1").arg(name));
    ban_->setText(tr("Ba&n %1 and Refill").arg(name));
    const bool listed = word && workspace_.words().list().find(*word);
    score_->setText((listed ? tr("Res&core %1…") : tr("Add %1 to the &Personal List…")).arg(name));

    offerFillOrClues();
    another_->setEnabled(active_ && session_.hasProposal());
    alternatives_->setEnabled(active_ && word && !session_.hasProposal() &&
                              workspace_.document.mode() == Mode::Edit);
    keep_->setEnabled(active_ && slot && session_.canKeep(*slot));
    ban_->setEnabled(active_ && word);
    score_->setEnabled(active_ && word);
}

} // namespace cwh
