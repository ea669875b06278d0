#pragma once

#include "model/fill_session.h"

#include <QWidget>

class QLabel;
class QPushButton;

namespace cwh {

class ActionList;

/// Shows a fill session's state: the proposal's scores and weakest entries, or the conflict and repairs.
class FillPanel : public QWidget {
    Q_OBJECT

public:
    FillPanel(Workspace& workspace, FillSession& session);

signals:
    /// The grid should have the focus again.
    void navigated();

private:
    QPushButton* addButton(const QString& text, const char* name, void (FillSession::*action)());
    void refresh();
    void describePhase();
    void say(const QString& headline, const char* role, const QString& detail);
    QString repairAdvice() const;
    void listEntries();
    void listRepairs();

    Workspace& workspace_;
    FillSession& session_;
    QLabel* headline_;
    QLabel* detail_;
    ActionList* list_;
    QPushButton* accept_;
    QPushButton* another_;
    QPushButton* stop_;
};

} // namespace cwh
