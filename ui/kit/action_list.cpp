#include "kit/action_list.h"

#include <QKeyEvent>

namespace cwh {

ActionList::ActionList(const char* name, const QString& accessibleName) {
    setObjectName(name);
    setAccessibleName(accessibleName);
    setWordWrap(true);
    setResizeMode(Adjust);
    setTextElideMode(Qt::ElideNone);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setVerticalScrollMode(ScrollPerPixel);
    setMinimumHeight(2 * fontMetrics().height());
    connect(this, &QListWidget::clicked, this, [this](const QModelIndex& index) { run(index.row()); });
}

void ActionList::add(const QString& text, std::function<void()> action) {
    addItem(text);
    actions_.push_back(std::move(action));
}

void ActionList::removeAll() {
    clear();
    actions_.clear();
}

void ActionList::keyPressEvent(QKeyEvent* event) {
    if (event->key() == Qt::Key_Return || event->key() == Qt::Key_Enter)
        run(currentRow());
    else
        QListWidget::keyPressEvent(event);
}

void ActionList::run(int index) {
    if (index < 0 || index >= std::ssize(actions_))
        return;
    // A copy, because the action may refill this list.
    const std::function<void()> action = actions_[index];
    action();
}

} // namespace cwh
