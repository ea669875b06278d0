#pragma once

#include "layout/build_plan.h"

#include <QWidget>

class QPlainTextEdit;

namespace cwh {

class ActionList;

/// A setter's answers and clues as text, with their problems marked in it and listed below it.
class AnswerEditor : public QWidget {
    Q_OBJECT

public:
    explicit AnswerEditor(QWidget* parent);

    QString text() const;
    void setText(const QString& text);
    /// Asks for a file, whose text replaces this in a way that can be undone.
    void chooseFile();
    void showProblems(const std::vector<EntryProblem>& problems, const BuildRequest& request);

signals:
    void textChanged();

private:
    void goToLine(int line);

    QPlainTextEdit* edit_;
    ActionList* problems_;
};

} // namespace cwh
