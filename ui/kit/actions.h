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

/// Adds an action to a menu. Its tool tip shows the shortcut.
QAction* addCommand(QMenu* menu, const ActionSpec& spec, const std::function<void()>& run);
QAction* addToggle(QMenu* menu, const ActionSpec& spec, bool on, const std::function<void(bool)>& toggled);
/// Sets the name, text and icon of an action created elsewhere.
QAction* dress(QAction* action, const ActionSpec& spec);

} // namespace cwh
