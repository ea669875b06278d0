#include "kit/actions.h"

#include "kit/icons.h"

#include <QFile>

namespace cwh {

QAction* addCommand(QMenu* menu, const ActionSpec& spec, const std::function<void()>& run) {
    QAction* action = dress(menu->addAction(QString()), spec);
    QObject::connect(action, &QAction::triggered, action, run);
    return action;
}

QAction* addToggle(QMenu* menu, const ActionSpec& spec, bool on, const std::function<void(bool)>& toggled) {
    QAction* action = dress(menu->addAction(QString()), spec);
    action->setCheckable(true);
    action->setChecked(on);
    action->setIconVisibleInMenu(false);
    QObject::connect(action, &QAction::triggered, action, toggled);
    return action;
}

QAction* dress(QAction* action, const ActionSpec& spec) {
    action->setObjectName(spec.name);
    action->setText(spec.text);
    action->setShortcut(spec.shortcut);
    if (QFile::exists(QStringLiteral(":/icons/%1.svg").arg(spec.name)))
        action->setIcon(themedIcon(spec.name));
    if (!spec.shortcut.isEmpty())
        action->setToolTip(QStringLiteral("%1 (%2)").arg(action->iconText().remove(u'…'),
                                                         spec.shortcut.toString(QKeySequence::NativeText)));
    return action;
}

} // namespace cwh
