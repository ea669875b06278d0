#pragma once

#include "board/puzzle.h"

#include <span>

// A clue list as people type, paste or print it: "ACROSS", "1. Frozen dessert (3,5)", and so on.
namespace cwh {

/// One of the numbers that start a clue, such as the "9d" of "1/9d".
struct ClueNumber {
    int number = 0;
    /// Set if the number states it.
    std::optional<Direction> direction;
    bool operator==(const ClueNumber&) const = default;
};

struct ListedClue {
    /// That of the first number.
    Direction direction = Direction::Across;
    /// Never empty; more than one for a linked clue.
    std::vector<ClueNumber> numbers;
    /// Plain text on one line, with any enumeration still at its end.
    std::string text;

    /// "2", or "1/9d".
    std::string label() const;
    bool operator==(const ListedClue&) const = default;
};

/// The direction, if the line is only a heading such as "ACROSS" or "Down:".
std::optional<Direction> readClueHeading(std::string_view line);

struct NumberedLine {
    std::vector<ClueNumber> numbers;
    std::string_view rest;
};
/// Empty unless the line starts as a clue might: "1 ", "1. ", "1) ", "1, 9 ", "1/9d ".
std::optional<NumberedLine> readClueNumbers(std::string_view line);

/// Adds a wrapped line to a clue's text.
void appendWrappedLine(std::string& text, std::string_view line);

/// Reads decoded text. Empty if it holds no clue.
std::vector<ListedClue> parseClueList(std::string_view text);

/// How a list fitted a grid.
struct ClueFit {
    int placed = 0;
    std::vector<ListedClue> withoutEntry;
    std::vector<SlotKey> withoutClue;
    /// The entries whose enumeration does not add up to their length.
    std::vector<SlotKey> wrongLength;
    /// The clues that were left out because an earlier one has the same number.
    std::vector<ListedClue> repeated;
    bool operator==(const ClueFit&) const = default;
};

/// Gives each entry its clue, with the enumeration in its own field, and links the entries that share one.
/// An entry that the list does not name keeps the clue that it had.
ClueFit giveClues(Puzzle& puzzle, std::span<const ListedClue> clues);

} // namespace cwh
