#pragma once

#include "app/prompts.h"

namespace cwh {

struct Choice {
    /// Decides the button's place and role, and is what choose() returns.
    QMessageBox::StandardButton button;
    QString label;
};

/// Like ask(), with buttons that say what they do. Escape answers Cancel.
QMessageBox::StandardButton choose(QWidget* parent, const Prompt& prompt, const std::vector<Choice>& choices);

} // namespace cwh
