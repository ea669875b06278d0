#pragma once

#include "model/workspace.h"

#include <QWidget>

class QPlainTextEdit;
class QTextBrowser;

namespace cwh {

/// The setter's notes, the clues that belong to no entry, and the solver's own notes.
class NotesPanel : public QWidget {
    Q_OBJECT

public:
    explicit NotesPanel(Document& document);

private:
    void refresh();

    Document& document_;
    QTextBrowser* setters_;
    QPlainTextEdit* own_;
    QString shown_;
};

} // namespace cwh
