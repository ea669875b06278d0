#pragma once

#include <QMessageBox>

namespace cwh {

struct Prompt {
    QString headline;
    QString detail;
    QMessageBox::StandardButtons buttons = QMessageBox::Ok;
    QMessageBox::StandardButton preferred = QMessageBox::NoButton;
};

/// A modal message. Its text is never taken for markup, whatever a file was called or held.
QMessageBox::StandardButton ask(QWidget* parent, const Prompt& prompt);

} // namespace cwh
