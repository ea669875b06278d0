#pragma once

#include "model/workspace.h"

namespace cwh {

/// Counts the complete entries, and notices when the puzzle is solved.
class SolveProgress : public QObject {
    Q_OBJECT

public:
    explicit SolveProgress(Workspace& workspace);

    bool isSolved() const { return state_ == State::Solved; }
    /// "3 of 8 entries complete".
    QString summary() const;

signals:
    void changed();

private:
    enum class State : std::uint8_t { Open, FullButWrong, Solved };

    void refresh();
    void settle(State state, bool announce);

    Workspace& workspace_;
    Job job_;
    State state_ = State::Open;
    int complete_ = 0;
    /// The grid as last seen in Solve mode, to tell the solver's own move from opening a finished puzzle.
    std::optional<Grid> before_;
};

} // namespace cwh
