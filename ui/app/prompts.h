#pragma once

#include <QMessageBox>

namespace cwh {

struct Prompt {
    QString headline;
    QString detail;
    QMessageBox::StandardButtons buttons = QMessageBox::Ok;
    QMessageBox::StandardButton preferred = QMessageBox::NoButton;
};

struct Choice {
    /// Decides the button's place and role, and is what ask() returns.
    QMessageBox::StandardButton button;
    QString label;
};

/// A modal message. Its text is never taken for markup, whatever a file was called or held.
/// Choices stand in for the prompt's buttons, and say what they do. Escape answers Cancel.
QMessageBox::StandardButton ask(QWidget* parent, const Prompt& prompt,
                                const std::vector<Choice>& choices = {});

} // namespace cwh
