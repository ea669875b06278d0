#pragma once

#include <QAction>
#include <QMenu>

#include <functional>

namespace cwh {

struct ActionSpec {
    /// The object name, and the icon's name if there is such an icon.
    const char* name;
    QString text;
    QKeySequence shortcut;
};

/// Adds an action to a menu. Its tool tip tells the shortcut.
QAction* addCommand(QMenu* menu, const ActionSpec& spec, const std::function<void()>& run);
QAction* addToggle(QMenu* menu, const ActionSpec& spec, bool on, const std::function<void(bool)>& toggled);
/// Names, labels and gives an icon to an action made elsewhere.
QAction* dress(QAction* action, const ActionSpec& spec);

} // namespace cwh
