#pragma once

#include "board/answer.h"

#include <map>
#include <memory>

namespace cwh {

/// Clues and metadata hold marked-up text: see markup.h.
struct Clue {
    std::string text;
    /// The answer's word lengths, such as "3,5"; plain text, and often empty.
    std::string enumeration;
    /// The further slots that the answer runs through, in order. See links.h.
    std::vector<SlotKey> continued;
    /// Plain text that the file shows in place of the numbers, such as "1,5"; usually empty.
    std::string label;
    /// In an arrowword, the block in which the clue is printed.
    std::optional<Position> printedIn;
    /// The program chose the text, and the setter has not touched it.
    bool isDraft = false;
    bool operator==(const Clue&) const = default;
};

/// A clue that belongs to no across or down entry: one of a variety puzzle, or one that the solver must
/// place.
struct OtherClue {
    /// The name of its list, and its number; plain text.
    std::string heading;
    std::string label;
    Clue clue;
    /// May be empty.
    std::vector<Position> cells;
    bool operator==(const OtherClue&) const = default;
};

struct Metadata {
    std::string title;
    std::string author;
    std::string copyright;
    std::string notes;
    /// What the solver must read before starting.
    std::string intro;
    bool operator==(const Metadata&) const = default;
};

struct Progress {
    int seconds = 0;
    /// The solver's own notes; plain text.
    std::string notes;
    bool operator==(const Progress&) const = default;
};

/// Answers that a publisher has scrambled. The grid has none until they are unlocked.
struct Lock {
    /// The open cells' letters, column by column.
    std::string scrambled;
    /// Checksum of the unscrambled letters, in the same order.
    std::uint16_t checksum = 0;
    bool operator==(const Lock&) const = default;
};

/// The file that a puzzle came from. Saving in the same format copies from it whatever the program does not
/// understand. It is not part of the puzzle's value, so any two compare equal.
struct Origin {
    std::string formatId;
    std::shared_ptr<const std::string> bytes;
    bool operator==(const Origin& /*other*/) const { return true; }
};

struct Puzzle {
    Grid grid;
    /// If an edit removes a slot, its clue stays here and reappears when the slot does.
    std::map<SlotKey, Clue> clues;
    Metadata about;
    std::vector<OtherClue> otherClues;
    Progress progress;
    std::optional<Lock> lock;
    Origin origin;
    /// The solver is meant to work out where the blocks go.
    bool diagramless = false;
    /// The across answers run leftwards. The slots still run rightwards.
    bool rightToLeft = false;
    /// Whether new clues get enumerations, if the setter has said.
    std::optional<bool> enumerated;

    /// An empty clue if the slot has none.
    const Clue& clue(const Slot& slot) const;
    bool operator==(const Puzzle&) const = default;
};

/// The 8×8 puzzle that the program first opens with.
Puzzle samplePuzzle();

} // namespace cwh
