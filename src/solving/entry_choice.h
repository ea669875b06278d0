#pragma once

#include "board/puzzle.h"
#include "solving/knowledge.h"

#include <stop_token>

// Which entries and cells a hint looks at.
namespace cwh {

/// Whether the solver has nothing in the cell, or something that its answer rules out.
bool needsLetter(const Cell& cell);
/// Whether any cell of the entry does.
bool needsLetters(const Grid& grid, const Slot& slot);
/// Whether the solver has written in the entry.
bool hasGuesses(const Grid& grid, const Slot& slot);
/// How many of the entry's cells show the solver a letter, right or wrong.
int lettersIn(const Grid& grid, const Slot& slot);

/// The entry first, then those nearest to it: as many as can be weighed at once without a wait.
std::vector<Slot> neighbourhoodOf(const Grid& grid, const Slot& slot);

struct EntryChoice {
    Slot slot;
    /// That the likeliest word for it is its answer.
    float confidence = 0;
};

/// The unfinished entry that its clue and letters come nearest to settling. None if all are finished, or if
/// it is stopped.
std::optional<EntryChoice> chooseEntry(const Puzzle& puzzle, const Knowledge& knowledge,
                                       const std::stop_token& stop);

/// Of an entry with answers: a wrong cell, or else the empty one whose letter rules out most words, across
/// and down.
std::optional<Position> mostTellingCell(const Grid& grid, const Slot& slot, const Knowledge& knowledge);

} // namespace cwh
