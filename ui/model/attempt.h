#pragma once

#include "board/puzzle.h"

namespace cwh {

/// The solver's part of a puzzle: guesses, marks, time and notes.
struct Attempt {
    struct Square {
        std::string guess;
        SolveMarks marks;
        bool operator==(const Square&) const = default;
    };

    static Attempt of(const Puzzle& puzzle);
    /// The puzzle must have the size of the one that this came from.
    Puzzle appliedTo(Puzzle puzzle) const;

    int letters() const;
    /// For the same puzzle, before any move.
    Attempt blank() const { return {std::vector<Square>(squares.size())}; }
    bool operator==(const Attempt&) const = default;

    /// Row by row.
    std::vector<Square> squares;
    Progress progress;
};

/// Joins two attempts that both went on from `base`. Where both changed a cell or the notes, ours wins.
Attempt mergeAttempts(const Attempt& base, Attempt ours, const Attempt& theirs);

/// Whether the two are the same, but for the solver's part.
bool isSameSetting(const Cell& one, Cell other);
bool isSameSetting(const Puzzle& one, const Puzzle& other);

} // namespace cwh
