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

HeaderBar::HeaderBar(const QWidget& window) : window_(window), tabs_(new QTabBar) {
    setRole(this, "header");
    tabs_->setObjectName("tabs");
    tabs_->setAccessibleName(tr("Tabs"));
    tabs_->setDrawBase(false);
    tabs_->setUsesScrollButtons(false);
    tabs_->addTab(tr("Crossword"));
    tabs_->addTab(tr("Queens && Sudoku"));
    auto* tools = new QStackedWidget;
    tools->addWidget(buildCrosswordTools());
    tools->addWidget(buildLogicTools());
    connect(tabs_, &QTabBar::currentChanged, tools, &QStackedWidget::setCurrentIndex);

    QHBoxLayout* row = toolRow(this);
    row->setContentsMargins(10, 0, 10, 0);
    row->addWidget(tabs_, 0, Qt::AlignBottom);
    row->addWidget(tools, 1);
    setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Fixed);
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
    addGroup(row, {"new", "open", "save"}, Qt::ToolButtonIconOnly);
    addGroup(row, {"undo", "redo"}, Qt::ToolButtonIconOnly);
    row->addWidget(makeDivider());
    row->addWidget(makeSegments({named("editMode"), named("solveMode")}));
    addGroup(row, {"check"}, Qt::ToolButtonTextBesideIcon);
    addWhileEnabled(row, "hint", Qt::ToolButtonTextBesideIcon);
    row->addWidget(makeToolButton(named("fill"), Qt::ToolButtonTextBesideIcon));
    addWhileEnabled(row, "reveal", Qt::ToolButtonIconOnly);
    addWhileEnabled(row, "pencil", Qt::ToolButtonIconOnly);
    row->addStretch();
    addWhileEnabled(row, "timer", Qt::ToolButtonTextBesideIcon);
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
