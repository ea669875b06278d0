#include "games/queens_words.h"

#include <algorithm>

namespace cwh {

QString QueensWords::attack(const Attack& attack) {
    QString line = tr("row %1");
    if (attack.line != Attack::Line::Row)
        line = attack.line == Attack::Line::Sum ? tr("the diagonal X+Y = %1") : tr("the diagonal X−Y = %1");
    return tr("The queens in columns %1 and %2 share %3.")
        .arg(attack.first + 1)
        .arg(attack.second + 1)
        .arg(line.arg(attack.value).replace('-', u'−'));
}

QString QueensWords::step(const QueensSearch& search) {
    const Queens& board = search.board();
    const auto placed = std::ranges::count_if(board, [](int row) { return row >= 0; });
    if (!search.lastStep())
        return tr("Press play, or step through the search.");
    switch (*search.lastStep()) {
    case StepKind::Place:
        if (placed == std::ssize(board))
            return tr("Every column has a queen. Does any attack another?");
        return tr("Row %1 is safe in column %2, so a queen goes there.")
            .arg(board[placed - 1] + 1)
            .arg(placed);
    case StepKind::Reject: return tr("Rejected. %1").arg(attack(search.reason().value_or(Attack{})));
    case StepKind::TakeBack:
        return tr("No options are left, so the queen in column %1 is removed.").arg(placed + 1);
    case StepKind::Solved: return tr("Solution %L1: no queen attacks another.").arg(search.tally().solutions);
    }
    return {};
}

} // namespace cwh
