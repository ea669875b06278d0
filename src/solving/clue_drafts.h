#pragma once

#include "board/puzzle.h"
#include "solving/knowledge.h"

#include <functional>
#include <stop_token>

namespace cwh {

/// cluesFor() an answer of the puzzle, without those that another answer has. None for an unfinished answer,
/// or a puzzle that is not in English.
std::vector<std::string> suggestClues(const Puzzle& puzzle, const Answer& answer, const Knowledge& knowledge);

/// Clues in plain text, best first, by the letters of their answer.
using ClueStock = std::map<std::string, std::vector<std::string>>;

/// The slow half of drafting: finds clues for the answers that have none. `progress` gets a fraction.
ClueStock stockClues(const Puzzle& puzzle, const Knowledge& knowledge, const std::stop_token& stop = {},
                     const std::function<void(double)>& progress = {});

struct Drafted {
    int count = 0;
    /// The answers that still have no clue: those for which there was none, and those that are unfinished.
    std::vector<Answer> unclued;
    std::vector<Answer> unfinished;
};

/// Gives each answer without a clue the best in the stock that the puzzle has not used, marked as a draft,
/// and adds the enumerations if they are wanted. The puzzle may have changed since the stock was made.
Drafted draftClues(Puzzle& puzzle, const ClueStock& stock, const Knowledge& knowledge);

} // namespace cwh
