#include "kit/action_list.h"

#include "kit/action_row_delegate.h"

#include <QKeyEvent>

namespace cwh {

ActionList::ActionList(const char* name, const QString& accessibleName) {
    setObjectName(name);
    setAccessibleName(accessibleName);
    setItemDelegate(new ActionRowDelegate(this));
    setMouseTracking(true);
    setWordWrap(true); // So that a new width lays the rows out again.
    setResizeMode(Adjust);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setVerticalScrollMode(ScrollPerPixel);
    setMinimumHeight(2 * fontMetrics().height());
    connect(this, &QListWidget::clicked, this, [this](const QModelIndex& index) { run(index.row()); });
    connect(this, &QListWidget::entered, this, [this](const QModelIndex& index) { point(index.row()); });
    connect(this, &QListWidget::viewportEntered, this, [this] { point(-1); });
    connect(this, &QListWidget::currentRowChanged, this, &ActionList::point);
}

void ActionList::add(const Row& row, std::function<void()> action) {
    auto* item = new QListWidgetItem(row.text);
    item->setData(FigureRole, row.figure);
    item->setData(RemarkRole, row.remark);
    item->setData(WarningRole, row.isWarning);
    item->setData(Qt::AccessibleTextRole, QStringList{row.figure, row.text, row.remark}.join(' ').trimmed());
    addItem(item);
    actions_.push_back(std::move(action));
}

void ActionList::removeAll() {
    actions_.clear();
    clear();
}

bool ActionList::event(QEvent* event) {
    const bool handled = QListWidget::event(event);
    if (isVisible() && (event->type() == QEvent::Leave || event->type() == QEvent::FocusOut))
        point(-1);
    else if (isVisible() && event->type() == QEvent::FocusIn)
        point(currentRow());
    return handled;
}

void ActionList::keyPressEvent(QKeyEvent* event) {
    if (event->key() == Qt::Key_Return || event->key() == Qt::Key_Enter)
        run(currentRow());
    else
        QListWidget::keyPressEvent(event);
}

void ActionList::point(int row) {
    emit pointed(row >= 0 && row < std::ssize(actions_) ? std::optional(row) : std::nullopt);
}

void ActionList::run(int index) {
    if (index < 0 || index >= std::ssize(actions_))
        return;
    // A copy, because the action may refill this list.
    const std::function<void()> action = actions_[index];
    action();
}

} // namespace cwh
