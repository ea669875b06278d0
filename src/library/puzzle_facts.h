#pragma once

#include "board/puzzle.h"

#include <QByteArray>

namespace cwh {

/// Names a puzzle by its shape and clues, whatever its file name, format, guesses or lock. One with no clues
/// is named by its answers.
QByteArray progressKey(const Puzzle& puzzle);
/// Equal for copies of a puzzle: those with the same `key`, answers and title.
std::int64_t puzzleIdentity(const Puzzle& puzzle, const QByteArray& key);

struct AnsweredClue {
    std::string answer;
    /// Plain text on one line, without its enumeration.
    std::string text;
};

/// The clues of the complete answers, less drafts and pointers such as "See 5 Across".
std::vector<AnsweredClue> answeredClues(const Puzzle& puzzle);

} // namespace cwh
