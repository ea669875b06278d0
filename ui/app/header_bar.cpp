#include "app/header_bar.h"

#include "kit/widgets.h"

#include <QAction>
#include <QStackedWidget>
#include <QTabBar>

namespace cwh {
namespace {

QHBoxLayout* toolRow(QWidget* owner) {
    auto* row = new QHBoxLayout(owner);
    row->setContentsMargins({});
    row->setSpacing(2);
    return row;
}

} // namespace

HeaderBar::HeaderBar(const QWidget& window)
    : window_(window), tabs_(new QTabBar), tools_(new QStackedWidget) {
    setRole(this, "header");
    tabs_->setObjectName("tabs");
    tabs_->setAccessibleName(tr("Tabs"));
    tabs_->setDrawBase(false);
    tabs_->setUsesScrollButtons(false);
    tabs_->addTab(tr("Crossword"));
    tabs_->addTab(tr("Queens && Sudoku"));
    tools_->addWidget(buildCrosswordTools());
    tools_->addWidget(buildLogicTools());
    connect(tabs_, &QTabBar::currentChanged, tools_, &QStackedWidget::setCurrentIndex);
    connect(named("picture"), &QAction::visibleChanged, this, &HeaderBar::fitTools);

    QHBoxLayout* row = toolRow(this);
    row->setContentsMargins(10, 0, 10, 0);
    row->addWidget(tabs_, 0, Qt::AlignBottom);
    row->addWidget(tools_, 1);
    // The tools shrink to fit a narrow window instead of setting its minimum width.
    tools_->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Fixed);
}

/// Hides labels, and then the buttons that are least missed, one by one until the tools fit.
void HeaderBar::fitTools() {
    const QWidget* page = tools_->widget(0);
    const auto button = [page](const char* name) { return page->findChild<QToolButton*>(name); };
    // The other mode's tools count too, so that the bar does not jump when the mode changes. Clues and Fill
    // have the room of the solver's tools.
    QList<const QWidget*> uncounted{button("writeClues"), button("fill")};
    if (!named("picture")->isVisible())
        uncounted << button("picture");
    const auto overflows = [&] {
        int wanted = 0;
        for (const QWidget* tool : page->findChildren<QWidget*>(Qt::FindDirectChildrenOnly))
            if (!uncounted.contains(tool))
                wanted +=
                    std::max(tool->sizeHint().width(), tool->minimumWidth()) + page->layout()->spacing();
        return wanted > tools_->width();
    };
    const auto labelled = {"solveBoard", "check", "hint"};
    for (const char* name : labelled)
        button(name)->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
    for (const char* name : labelled)
        if (overflows())
            button(name)->setToolButtonStyle(Qt::ToolButtonIconOnly);
    button("fill")->setToolButtonStyle(button("check")->toolButtonStyle());
    for (const char* name : {"statistics", "notes", "new", "redo", "open", "save", "picture"}) {
        const bool dropped = overflows() || uncounted.contains(button(name));
        button(name)->setHidden(dropped);
        if (dropped)
            uncounted << button(name);
    }
}

QAction* HeaderBar::named(const char* name) const {
    return window_.findChild<QAction*>(name);
}

void HeaderBar::addGroup(QHBoxLayout* row, std::initializer_list<const char*> names,
                         Qt::ToolButtonStyle style) const {
    row->addWidget(makeDivider());
    for (const char* name : names)
        row->addWidget(makeToolButton(named(name), style));
}

void HeaderBar::addWhileEnabled(QHBoxLayout* row, const char* name, Qt::ToolButtonStyle style) const {
    QToolButton* button = makeToolButton(named(name), style);
    button->setPopupMode(QToolButton::InstantPopup);
    row->addWidget(button);
    button->setVisible(button->defaultAction()->isEnabled());
    connect(button->defaultAction(), &QAction::enabledChanged, button, &QWidget::setVisible);
}

QWidget* HeaderBar::buildCrosswordTools() const {
    auto* tools = new QWidget;
    QHBoxLayout* row = toolRow(tools);
    addGroup(row, {"new", "open", "library", "save"}, Qt::ToolButtonIconOnly);
    addGroup(row, {"undo", "redo"}, Qt::ToolButtonIconOnly);
    row->addWidget(makeDivider());
    row->addWidget(makeSegments({named("editMode"), named("solveMode")}));
    addGroup(row, {"check"}, Qt::ToolButtonTextBesideIcon);
    addWhileEnabled(row, "hint", Qt::ToolButtonTextBesideIcon);
    addWhileEnabled(row, "fill", Qt::ToolButtonTextBesideIcon);
    addWhileEnabled(row, "solveBoard", Qt::ToolButtonTextBesideIcon);
    addWhileEnabled(row, "writeClues", Qt::ToolButtonTextBesideIcon);
    addWhileEnabled(row, "reveal", Qt::ToolButtonIconOnly);
    addWhileEnabled(row, "pencil", Qt::ToolButtonIconOnly);
    row->addStretch();
    addWhileEnabled(row, "timer", Qt::ToolButtonTextBesideIcon);
    row->addWidget(makeToolButton(named("picture")));
    row->addWidget(makeToolButton(named("notes")));
    row->addWidget(makeToolButton(named("statistics")));
    addWhileEnabled(row, "solver", Qt::ToolButtonIconOnly);
    return tools;
}

QWidget* HeaderBar::buildLogicTools() const {
    auto* tools = new QWidget;
    QHBoxLayout* row = toolRow(tools);
    row->addWidget(makeDivider());
    row->addWidget(makeSegments({named("queensPage"), named("sudokuPage"), named("choicesPage")}));
    addGroup(row, {"undo", "redo"}, Qt::ToolButtonIconOnly);
    row->addStretch();
    return tools;
}

} // namespace cwh
