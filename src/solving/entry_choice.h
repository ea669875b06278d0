#pragma once

#include "board/puzzle.h"
#include "solving/knowledge.h"

#include <stop_token>

// Which entries and cells a hint looks at.
namespace cwh {

/// Whether the cell is empty, or has a guess that contradicts its answer.
bool needsLetter(const Grid& grid, Position at);
/// Whether any cell of the entry needs a letter.
bool needsLetters(const Grid& grid, const Answer& answer);
/// Whether the user has written a guess in the entry.
bool hasGuesses(const Grid& grid, const Answer& answer);
/// How many of the entry's cells show a letter, right or wrong.
int lettersIn(const Grid& grid, const Answer& answer);

/// The entry, then the entries nearest to it, up to a limit that keeps inference fast.
std::vector<Answer> neighbourhoodOf(const Puzzle& puzzle, const Answer& answer);

struct EntryChoice {
    Answer answer;
    /// The probability that its likeliest word is the answer.
    float confidence = 0;
    /// The likeliest word, unless it is known to be wrong.
    std::optional<WordId> word;
};

/// The unfinished entry whose answer is most certain from its clue and letters. Absent if all are finished,
/// or if stopped.
std::optional<EntryChoice> chooseEntry(const Puzzle& puzzle, const Knowledge& knowledge,
                                       const std::stop_token& stop);

/// For an entry with answers: a wrong cell, or else the empty cell whose letter rules out the most words,
/// across and down.
std::optional<Position> mostTellingCell(const Grid& grid, const Answer& answer, const Knowledge& knowledge);

} // namespace cwh
