#include "kit/drawer.h"

#include "kit/icons.h"
#include "kit/widgets.h"

#include <QAction>
#include <QBoxLayout>
#include <QStackedLayout>

namespace cwh {

Drawer::Drawer() : title_(makeLabel({}, "title")), pages_(new QStackedLayout) {
    setRole(this, "card");
    auto* closing = new QAction(themedIcon("close"), tr("Close this panel"), this);
    closing->setObjectName("closeDrawer");
    connect(closing, &QAction::triggered, this, &Drawer::dismiss);

    auto* head = new QHBoxLayout;
    head->addWidget(title_, 1);
    head->addWidget(makeToolButton(closing));
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins(12, 5, 8, 10);
    column->setSpacing(2);
    column->addLayout(head);
    column->addLayout(pages_, 1);
    hide();
}

void Drawer::addPage(QWidget* page) {
    pages_->addWidget(page);
}

void Drawer::open(QWidget* page) {
    title_->setText(page->windowTitle());
    pages_->setCurrentWidget(page);
    show();
}

void Drawer::dismiss() {
    hide();
    emit closed(pages_->currentWidget());
}

bool Drawer::isShowing(const QWidget* page) const {
    return !isHidden() && pages_->currentWidget() == page;
}

void Drawer::focusPage() {
    for (QWidget* control : pages_->currentWidget()->findChildren<QWidget*>()) {
        if (control->isVisible() && control->isEnabled() && (control->focusPolicy() & Qt::TabFocus)) {
            control->setFocus(Qt::TabFocusReason);
            return;
        }
    }
}

} // namespace cwh
