#include "model/attempt.h"

#include <algorithm>

namespace cwh {

Attempt Attempt::of(const Puzzle& puzzle) {
    Attempt attempt{.progress = puzzle.progress};
    for (const Cell& cell : puzzle.grid)
        attempt.squares.push_back({cell.guess, cell.marks});
    return attempt;
}

Puzzle Attempt::appliedTo(Puzzle puzzle) const {
    auto square = squares.begin();
    for (Cell& cell : puzzle.grid) {
        cell.guess = square->guess;
        cell.marks = square->marks;
        ++square;
    }
    puzzle.progress = progress;
    return puzzle;
}

int Attempt::letters() const {
    return static_cast<int>(
        std::ranges::count_if(squares, [](const Square& square) { return !square.guess.empty(); }));
}

Attempt mergeAttempts(const Attempt& base, Attempt ours, const Attempt& theirs) {
    for (std::size_t index = 0; index < ours.squares.size(); ++index)
        if (ours.squares[index] == base.squares[index])
            ours.squares[index] = theirs.squares[index];
    if (ours.progress.notes == base.progress.notes)
        ours.progress.notes = theirs.progress.notes;
    // Two running timers count the same seconds, and a reset of either must hold.
    const int least = std::min(ours.progress.seconds, theirs.progress.seconds);
    const int most = std::max(ours.progress.seconds, theirs.progress.seconds);
    ours.progress.seconds = least < base.progress.seconds ? least : most;
    return ours;
}

bool isSameSetting(const Cell& one, Cell other) {
    other.guess = one.guess;
    other.marks = one.marks;
    return one == other;
}

bool isSameSetting(const Puzzle& one, const Puzzle& other) {
    return one.grid.width() == other.grid.width() && one.grid.height() == other.grid.height() &&
           Attempt::of(one).appliedTo(other) == one;
}

} // namespace cwh
