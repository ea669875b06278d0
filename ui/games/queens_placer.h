#pragma once

#include "games/queens_panel.h"
#include "services/job_runner.h"

#include <QUndoStack>

class QLabel;
class QPushButton;

namespace cwh {

/// Lets the user place queens: shows the attacks, counts the completions, and can complete the position.
class QueensPlacer : public QueensPanel {
    Q_OBJECT

public:
    explicit QueensPlacer(JobRunner& jobs);
    ~QueensPlacer() override;

    QUndoStack& history() { return history_; }
    /// One undo step.
    void setPosition(Queens queens);
    /// Puts the column's queen on the square, or removes it if it is already there.
    void toggle(QPoint square);

    void activate(int size) override;
    void deactivate() override;

private:
    void judge();
    void countExtensions();
    void complete();

    Job countJob_;
    Job completeJob_;
    Queens position_;
    QUndoStack history_;
    QLabel* verdict_;
    QPushButton* complete_;
    bool active_ = false;
};

} // namespace cwh
