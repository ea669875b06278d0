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
    /// Sets the button's position and role; ask() returns this value.
    QMessageBox::StandardButton button;
    QString label;
};

/// A modal message. The text is never parsed as markup, so file names and contents are safe in it. Choices
/// replace the prompt's buttons with ones labelled by what they do. Escape returns Cancel.
QMessageBox::StandardButton ask(QWidget* parent, const Prompt& prompt,
                                const std::vector<Choice>& choices = {});

} // namespace cwh
