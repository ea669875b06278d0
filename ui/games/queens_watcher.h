#pragma once

#include "games/playback.h"
#include "games/queens_panel.h"

class QLabel;

namespace cwh {

/// Plays one of two search methods, describes each step, and compares their step counts.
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
