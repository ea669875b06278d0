#pragma once

#include "board/puzzle.h"
#include "meanings/definitions.h"
#include "meanings/meanings.h"
#include "words/word_list.h"

#include <stop_token>

namespace cwh {

/// What hints and board solving draw on. Any part may be empty.
struct Knowledge {
    WordList words;
    WordFilter filter;
    Definitions definitions;
    Meanings meanings;
};

/// From the one that gives least away to the one that gives all.
enum class HintStep : std::uint8_t { NextEntry, Mistakes, Kind, Definition, Letter, Word };

struct Hint {
    /// A sentence or two. Where the puzzle has no answer to go by, it says how sure it is.
    std::string text;
    /// The entry that it is about.
    std::optional<Slot> slot;
    /// Guesses to write, for the last two steps.
    std::vector<std::pair<Position, std::string>> letters;
    /// Absent if the hint comes from the puzzle's answers, and so is certain.
    std::optional<float> confidence;
};

/// Works on the guesses. With no slot, or for NextEntry, it chooses the entry that is best tried next.
/// If it is stopped, the hint is empty.
Hint giveHint(const Puzzle& puzzle, const std::optional<Slot>& slot, HintStep step,
              const Knowledge& knowledge, const std::stop_token& stop = {});

} // namespace cwh
