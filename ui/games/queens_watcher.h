#pragma once

#include "games/playback.h"
#include "games/queens_panel.h"

class QLabel;

namespace cwh {

/// Plays one of two methods, says each step, and compares the work that the two take.
class QueensWatcher : public QueensPanel {
    Q_OBJECT

public:
    QueensWatcher(JobRunner& jobs, Playback& playback);

    void activate(int size) override;
    void deactivate() override;

private:
    void load();
    void compare();
    void showStep();

    Playback& playback_;
    Job compareJob_;
    QAction* backtracking_;
    QLabel* sentence_;
    QLabel* comparison_;
    int size_ = 0;
};

} // namespace cwh
