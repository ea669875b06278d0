#include "app/fill_actions.h"

#include "crossword/crossword_tab.h"
#include "crossword/grid_view.h"
#include "services/qt_text.h"

#include <QInputDialog>

namespace cwh {

FillActions::FillActions(Workspace& workspace, CrosswordTab& tab, const Menus& menus)
    : QObject(&tab), workspace_(workspace), tab_(tab), session_(tab.fillSession()) {
    addFilling(menus.grid);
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
    accept_ = addCommand(menu, {"acceptFill", tr("&Accept the Fill"), tr("Ctrl+Return")},
                         [this] { session_.accept(); });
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
    menu->addActions({fill_, accept_, another_});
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

QString FillActions::fillText() const {
    const std::vector<Position> region = workspace_.cursor.region();
    const bool isFull = !hasGaps(session_.shownGrid(), region);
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

    fill_->setEnabled(active_);
    accept_->setEnabled(active_ && session_.hasProposal());
    another_->setEnabled(active_ && session_.hasProposal());
    alternatives_->setEnabled(active_ && word && !session_.hasProposal() &&
                              workspace_.document.mode() == Mode::Edit);
    keep_->setEnabled(active_ && slot && session_.canKeep(*slot));
    ban_->setEnabled(active_ && word);
    score_->setEnabled(active_ && word);
}

} // namespace cwh
