#include "model/solving_aids.h"

namespace cwh {

CheckOutcome SolvingAids::mark(Scope scope) {
    CheckOutcome outcome;
    workspace_.document.edit(tr("Check"),
                             [&](Puzzle& puzzle) { outcome = checkCells(puzzle.grid, cellsOf(scope)); });
    return outcome;
}

void SolvingAids::check(Scope scope) {
    const CheckOutcome outcome = mark(scope);
    if (outcome.wrong > 0)
        emit workspace_.notices.warned(tr("%n letters are wrong.", nullptr, outcome.wrong));
    else if (outcome.right > 0)
        emit workspace_.notices.informed(tr("Correct so far."));
    else if (outcome.unknown > 0)
        sayNoAnswers();
    else
        emit workspace_.notices.warned(tr("There is nothing to check here yet."));
}

void SolvingAids::reveal(Scope scope) {
    bool anyAnswer = false;
    workspace_.document.edit(tr("Reveal"),
                             [&](Puzzle& puzzle) { anyAnswer = revealCells(puzzle.grid, cellsOf(scope)); });
    if (!anyAnswer)
        sayNoAnswers();
}

std::vector<Position> SolvingAids::cellsOf(Scope scope) const {
    const Cursor& cursor = workspace_.cursor;
    if (scope == Scope::Grid)
        return workspace_.document.grid().positions();
    if (scope == Scope::Entry && !cursor.region().empty())
        return cursor.region();
    const auto answer = cursor.answer();
    return scope == Scope::Entry && answer ? answer->cells() : std::vector{cursor.position()};
}

void SolvingAids::sayNoAnswers() {
    emit workspace_.notices.warned(workspace_.document.puzzle().lock
                                       ? tr("The answers are locked. Use File ▸ Unlock Answers.")
                                       : tr("This puzzle has no answers. Check (Ctrl+K) tests your "
                                            "words against the dictionary."));
}

} // namespace cwh
