#pragma once

#include "cli/arguments.h"
#include "solving/knowledge.h"
#include "words/pattern.h"

// The input that `cwh clue` and `cwh cryptic` share. Each function throws on bad input.
namespace cwh::cli {

struct ClueQuestion {
    std::string clue;
    /// Fits any word if the user gave none.
    Pattern pattern;
};

/// From the operand and --pattern.
ClueQuestion questionIn(const Arguments& arguments);
/// From a line of a batch: a clue, a tab and a pattern.
ClueQuestion questionOnLine(std::string_view line, const Language& language);
/// The chosen words, the meanings and, with --library, the past clues.
Knowledge knowledgeForClues(const Arguments& arguments, ClueStyle style);

} // namespace cwh::cli
