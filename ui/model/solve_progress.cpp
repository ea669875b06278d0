#include "model/solve_progress.h"

#include "solving/board_verdict.h"

#include <algorithm>

namespace cwh {

SolveProgress::SolveProgress(Workspace& workspace) : workspace_(workspace), job_(workspace.jobs) {
    connect(&workspace.document, &Document::replaced, this, [this] { before_.reset(); });
    connect(&workspace.document, &Document::aboutToTakeAttempt, this, [this] { before_.reset(); });
    connect(&workspace.document, &Document::changed, this, &SolveProgress::refresh);
    connect(&workspace.lexicon, &Lexicon::changed, this, &SolveProgress::refresh);
    refresh();
}

QString SolveProgress::summary() const {
    const auto total = static_cast<int>(workspace_.document.slotMap().all().size());
    return isSolved() ? tr("Solved: all %n entries are correct", nullptr, total)
                      : tr("%1 of %n entries complete", nullptr, total).arg(complete_);
}

void SolveProgress::refresh() {
    const Document& document = workspace_.document;
    const Grid& grid = document.grid();
    const std::vector<Slot>& entries = document.slotMap().all();
    const bool solving = document.mode() == Mode::Solve;
    const bool solversMove = before_ && *before_ != grid;
    if (const auto typed = document.typedCell(); typed && before_)
        (*before_)[*typed] = grid[*typed];
    else
        before_ = solving ? std::optional(grid) : std::nullopt;
    complete_ = static_cast<int>(std::ranges::count_if(
        entries, [&](const Slot& slot) { return isFull(grid, slot, document.layer()); }));
    if (!solving || entries.empty() || complete_ < std::ssize(entries)) {
        job_.cancel();
        settle(State::Open, false);
        return;
    }
    job_.start([puzzle = document.puzzle(), oracle = workspace_.words().active().oracle()](
                   const JobContext&) { return judgeBoard(puzzle, Layer::Guesses, oracle).isSolved(); },
               [this, solversMove](bool right) {
                   settle(right ? State::Solved : State::FullButWrong, solversMove);
               });
}

void SolveProgress::settle(State state, bool announce) {
    const bool isNews = std::exchange(state_, state) != state;
    emit changed();
    if (!isNews || !announce)
        return;
    if (state == State::Solved)
        emit workspace_.notices.informed(tr("Solved! Well done."));
    else
        emit workspace_.notices.warned(
            tr("The grid is full, but something is not right. Check shows where."));
}

} // namespace cwh
