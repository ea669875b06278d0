#pragma once

#include "board/puzzle.h"
#include "meanings/definitions.h"
#include "solving/active_words.h"

namespace cwh {

/// Something in a puzzle that an editor would query.
struct Flaw {
    enum class Kind : std::uint8_t {
        Disconnected,
        ShortEntry,
        Unchecked,
        EmptyCells,
        RepeatedEntry,
        SharedWord,
        ClueHoldsAnswer,
        RepeatedClue,
        DeadReference,
        WrongEnumeration,
        MissingClue,
        Draft,
    };

    /// An answer, with its letters.
    struct Entry {
        Answer answer;
        std::string letters;
    };

    Kind kind = Kind::Disconnected;
    /// The cells to mark; never empty.
    std::vector<Position> cells;
    /// Absent if the flaw is about cells.
    std::optional<Entry> entry;
    /// The entry that is repeated, or whose word or clue is.
    std::optional<Entry> earlier;
    /// The offending part of a clue: its words, its reference or its enumeration.
    std::string quote;
    /// Published puzzles often have this too, so it is not held against the puzzle.
    bool isMinor = false;
};

enum class Strictness : std::uint8_t { Usual, WithMinor };

/// The one checker of a setter's work; sorted by kind. An entry that the lists lack is no flaw, since
/// setters use such entries on purpose. For the guesses it reads neither the answers nor the clues, and so
/// gives nothing away.
std::vector<Flaw> lintPuzzle(const Puzzle& puzzle, Layer layer, const ActiveWords& words,
                             const Definitions& definitions, Strictness strictness = Strictness::Usual);

} // namespace cwh
