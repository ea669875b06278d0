#pragma once

#include "board/slots.h"

#include <map>

namespace cwh {

/// Clues and metadata hold marked-up text: see markup.h.
struct Clue {
    std::string text;
    bool operator==(const Clue&) const = default;
};

struct Metadata {
    std::string title;
    std::string author;
    std::string copyright;
    std::string notes;
    bool operator==(const Metadata&) const = default;
};

struct Puzzle {
    Grid grid;
    /// A clue whose slot an edit removed stays here, and comes back with the slot.
    std::map<SlotKey, Clue> clues;
    Metadata about;

    /// An empty clue if the slot has none.
    const Clue& clue(const Slot& slot) const;
    bool operator==(const Puzzle&) const = default;
};

/// The 8×8 puzzle that the program first opens with.
Puzzle samplePuzzle();

} // namespace cwh
