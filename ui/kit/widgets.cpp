#include "kit/widgets.h"

#include <QActionGroup>
#include <QHBoxLayout>
#include <QStyle>

namespace cwh {

void setRole(QWidget* widget, const char* role) {
    if (widget->property("role").toString() == role)
        return;
    widget->setProperty("role", role);
    if (widget->testAttribute(Qt::WA_WState_Polished)) {
        widget->style()->unpolish(widget);
        widget->style()->polish(widget);
        widget->update();
    }
}

QVBoxLayout* makeColumn(QWidget* owner) {
    auto* column = new QVBoxLayout(owner);
    column->setContentsMargins({});
    column->setSpacing(10);
    return column;
}

QFrame* makeCard(QWidget* parent) {
    auto* card = new QFrame(parent);
    setRole(card, "card");
    return card;
}

QLabel* makeLabel(const QString& text, const char* role) {
    auto* label = new QLabel;
    label->setTextFormat(Qt::PlainText);
    label->setText(text);
    setRole(label, role);
    return label;
}

QLabel* makeParagraph(const QString& text, const char* role) {
    QLabel* label = makeLabel(text, role);
    label->setWordWrap(true);
    label->setMinimumWidth(1);
    return label;
}

QPushButton* makeButton(const QString& text, const char* name, const char* role) {
    auto* button = new QPushButton(text);
    button->setObjectName(name);
    setRole(button, role);
    return button;
}

QToolButton* makeToolButton(QAction* action, Qt::ToolButtonStyle style) {
    auto* button = new QToolButton;
    button->setDefaultAction(action);
    button->setObjectName(action->objectName());
    button->setToolButtonStyle(style);
    button->setIconSize({20, 20});
    button->setFocusPolicy(Qt::TabFocus);
    return button;
}

QList<QAction*> makeChoices(QObject* owner, std::initializer_list<std::pair<const char*, QString>> choices) {
    auto* group = new QActionGroup(owner);
    for (const auto& [name, text] : choices) {
        QAction* action = group->addAction(text);
        action->setObjectName(name);
        action->setCheckable(true);
    }
    group->actions().constFirst()->setChecked(true);
    return group->actions();
}

QWidget* makeSegments(const QList<QAction*>& actions) {
    auto* frame = new QFrame;
    setRole(frame, "segments");
    auto* row = new QHBoxLayout(frame);
    row->setContentsMargins(2, 2, 2, 2);
    row->setSpacing(2);
    for (QAction* action : actions) {
        QToolButton* button = makeToolButton(action, Qt::ToolButtonTextOnly);
        button->setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Fixed);
        row->addWidget(button);
    }
    frame->setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Fixed);
    return frame;
}

QWidget* makeRule() {
    auto* rule = new QFrame;
    setRole(rule, "rule");
    rule->setFixedHeight(1);
    return rule;
}

QWidget* makeDivider() {
    auto* divider = new QFrame;
    setRole(divider, "divider");
    divider->setFixedSize(13, 22);
    return divider;
}

} // namespace cwh
