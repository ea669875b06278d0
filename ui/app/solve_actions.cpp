#include "app/solve_actions.h"

#include "crossword/crossword_tab.h"
#include "crossword/hint_panel.h"
#include "crossword/why_panel.h"
#include "kit/icons.h"

namespace cwh {

SolveActions::SolveActions(Workspace& workspace, CrosswordTab& tab, QMenu* menu, ModeGate& gate)
    : QObject(&tab), workspace_(workspace), gate_(gate), aids_(workspace), clock_(workspace.document) {
    addHints(menu, tab);
    addCryptics(menu, tab);
    menu->addSeparator();
    addChecks(menu, tab);
    addReveals(menu->addMenu(QString()));
    menu->addSeparator();
    addHabits(menu);
    menu->addSeparator();
    addTimer(menu);
    gate.govern(addCommand(menu, {"notes", tr("&Notes"), tr("Ctrl+Shift+N")}, [&tab] { tab.showNotes(); }));
}

void SolveActions::addHints(QMenu* menu, CrosswordTab& tab) {
    whileSolving(addCommand(menu, {"hint", tr("&Hint"), tr("Ctrl+H")}, [&tab] { tab.hints().askForMore(); }));
    QMenu* steps = menu->addMenu(tr("Hint &About"));
    whileSolving(steps->menuAction());
    for (const HintChoice& choice : HintPanel::choices()) {
        QAction* action = addCommand(steps, {choice.name, choice.question},
                                     [&tab, step = choice.step] { tab.hints().ask(step); });
        whileSolving(action);
        connect(steps, &QMenu::aboutToShow, action,
                [&tab, action, step = choice.step] { action->setVisible(tab.hints().offers(step)); });
    }
}

void SolveActions::addCryptics(QMenu* menu, CrosswordTab& tab) {
    gate_.govern(addCommand(menu, {"why", tr("&Why?"), WhyPanel::shortcut()}, [&tab] { tab.showWhy(); }));
    PuzzleWords& words = workspace_.puzzleWords;
    QAction* cryptic =
        gate_.govern(addToggle(menu, {"cryptic", tr("Cr&yptic Clues")}, false, [&words](bool on) {
            words.chooseStyle(on ? ClueStyle::Cryptic : ClueStyle::Plain);
        }));
    const auto show = [cryptic, &words] { cryptic->setChecked(words.isCryptic()); };
    connect(&workspace_.document, &Document::changed, cryptic, show);
    connect(&workspace_.lexicon, &Lexicon::changed, cryptic, show);
    show();
}

void SolveActions::addChecks(QMenu* menu, CrosswordTab& tab) {
    QAction* check = gate_.govern(addCommand(menu, {"check", tr("&Check"), tr("Ctrl+K")}, [this, &tab] {
        if (workspace_.document.mode() == Mode::Solve)
            aids_.markWrongLetters();
        tab.showCheck();
    }));
    check->setShortcuts({check->shortcut(), tr("Ctrl+Shift+F7")});
    const auto add = [&](const ActionSpec& spec, Scope scope) {
        whileSolving(addCommand(menu, spec, [this, scope] { aids_.check(scope); }));
    };
    add({"checkLetter", tr("Check &Letter"), Qt::Key_F7}, Scope::Letter);
    add({"checkEntry", tr("Check &Entry"), tr("Shift+F7")}, Scope::Entry);
}

void SolveActions::addReveals(QMenu* menu) {
    whileSolving(dress(menu->menuAction(), {"reveal", tr("&Reveal")}));
    const auto add = [&](const ActionSpec& spec, Scope scope) {
        whileSolving(addCommand(menu, spec, [this, scope] { aids_.reveal(scope); }));
    };
    add({"revealLetter", tr("&Letter"), Qt::Key_F8}, Scope::Letter);
    add({"revealEntry", tr("&Entry"), tr("Shift+F8")}, Scope::Entry);
    add({"revealGrid", tr("&Grid")}, Scope::Grid);
}

void SolveActions::addHabits(QMenu* menu) {
    Preferences& preferences = workspace_.preferences;
    const auto add = [&](const ActionSpec& spec, const Setting<bool>& habit) {
        whileSolving(addToggle(menu, spec, preferences.get(habit),
                               [&preferences, habit](bool on) { preferences.set(habit, on); }));
    };
    whileSolving(addToggle(menu, {"pencil", tr("&Pencil"), Qt::Key_F4}, false,
                           [this](bool on) { workspace_.pencil = on; }));
    add({"checkAsYouType", tr("Check as You &Type")}, setting::checkAsYouType);
    add({"skipFilled", tr("&Skip Filled Cells")}, setting::skipFilled);
}

void SolveActions::addTimer(QMenu* menu) {
    QAction* timer =
        whileSolving(addCommand(menu, {"timer", tr("Start or Pause the T&imer"), tr("Ctrl+Shift+T")},
                                [this] { clock_.setPaused(clock_.isRunning()); }));
    whileSolving(addCommand(menu, {"resetTimer", tr("Reset the Ti&mer")}, [this] { clock_.reset(); }));
    whileSolving(addCommand(menu, {"startOver", tr("Start &Over")}, [this] {
        Document& document = workspace_.document;
        document.drafts().commit();
        document.takeAttempt(tr("Start Over"), Attempt::of(document.puzzle()).blank());
        clock_.reset();
    }));
    const auto show = [this, timer, running = themedIcon("timer"), paused = themedIcon("pause")] {
        timer->setIconText(clock_.text());
        timer->setIcon(clock_.isRunning() || workspace_.document.seconds() == 0 ? running : paused);
    };
    connect(&clock_, &SolveClock::changed, timer, show);
    show();
}

} // namespace cwh
