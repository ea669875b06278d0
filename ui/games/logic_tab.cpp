#include "games/logic_tab.h"

#include "games/choices_page.h"
#include "games/playback_bar.h"
#include "games/queens_page.h"
#include "games/sudoku_page.h"
#include "kit/widgets.h"

#include <QHideEvent>
#include <QMenu>
#include <QStackedWidget>

namespace cwh {
namespace {

constexpr int sudokuChoice = 1;

} // namespace

LogicTab::LogicTab(WindowServices& services, QMenu* menu)
    : services_(services), menu_(menu),
      choices_(makeChoices(this, {{"queensPage", tr("&Queens")},
                                  {"sudokuPage", tr("S&udoku")},
                                  {"choicesPage", tr("Subsets && Per&mutations")}})),
      stack_(new QStackedWidget) {
    choices_.back()->setIconText(tr("Subsets and Permutations"));
    menu->addActions(choices_);
    menu->addSeparator();
    bar_ = new PlaybackBar(menu);
    menu->addSeparator();
    QVBoxLayout* column = makeColumn(this);
    column->setContentsMargins(10, 10, 10, 10);
    column->addWidget(stack_, 1);
    column->addWidget(bar_);
    for (QAction* choice : choices_)
        connect(choice, &QAction::triggered, this, [this] { turnTo(isVisible() ? chosenPage() : nullptr); });
}

bool LogicTab::isShowingSudoku() const {
    return page_ && page_ == pages_[sudokuChoice];
}

void LogicTab::playSudoku(const Sudoku& givens) {
    choices_[sudokuChoice]->trigger();
    static_cast<SudokuPage*>(chosenPage())->start(givens);
}

void LogicTab::showEvent(QShowEvent* /*event*/) {
    turnTo(chosenPage());
}

void LogicTab::hideEvent(QHideEvent* event) {
    if (!event->spontaneous())
        turnTo(nullptr);
}

LogicPage* LogicTab::chosenPage() {
    const auto index =
        std::find_if(choices_.begin(), choices_.end(), std::mem_fn(&QAction::isChecked)) - choices_.begin();
    LogicPage*& page = pages_.at(index);
    if (page)
        return page;
    switch (index) {
    case 0: page = new QueensPage(services_); break;
    case sudokuChoice: page = makeSudokuPage(); break;
    default: page = new ChoicesPage(services_.jobs);
    }
    stack_->addWidget(page);
    return page;
}

LogicPage* LogicTab::makeSudokuPage() {
    auto* page = new SudokuPage(services_);
    connect(page, &SudokuPage::picturesGiven, this, &LogicTab::picturesGiven);
    return page;
}

void LogicTab::turnTo(LogicPage* page) {
    if (page == page_)
        return;
    if (page_)
        for (QAction* command : page_->commands())
            menu_->removeAction(command);
    page_ = page;
    bar_->attach(page ? &page->playback() : nullptr);
    setFocusProxy(page);
    if (page) {
        menu_->addActions(page->commands());
        stack_->setCurrentWidget(page);
        page->setFocus();
    }
    emit pageChanged();
}

} // namespace cwh
