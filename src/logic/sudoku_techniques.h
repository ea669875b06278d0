#pragma once

#include "logic/sudoku_steps.h"
#include "logic/sudoku_units.h"

#include <bit>

// The technique finders for sudoku_steps.h. Each returns the first step of its kind that makes progress.
namespace cwh::techniques {

/// A bitset of digits (bit 0 is the digit 1), or of places within a unit.
using Nine = std::uint16_t;
inline constexpr Nine allNine = 0x1FF;
using Finding = std::optional<SudokuStep>;
using Candidates = std::vector<CellDigit>;

constexpr int lowestDigit(Nine digits) {
    return std::countr_zero(digits) + 1;
}
/// The members of a set, counted from `first`.
std::vector<int> membersOf(Nine set, int first);
inline std::vector<int> digitsOf(Nine digits) {
    return membersOf(digits, 1);
}

/// A partly solved grid.
struct Position {
    Sudoku grid;
    PencilMarks marks;

    bool has(int cell, int digit) const { return marks[cell] & markOf(digit); }
    int choicesAt(int cell) const { return std::popcount(marks[cell]); }
    Nine placesOf(int digit, int unit) const;
    /// The candidates among some digits at some places of a unit.
    Candidates within(int unit, Nine places, Nine digits) const;
    void place(CellDigit move);
    void apply(const SudokuStep& step);
};

/// A digit that has one place in a unit.
struct HiddenSingle {
    CellDigit move;
    int unit = 0;
};

std::optional<CellDigit> firstNakedSingle(const Position& position);
std::optional<HiddenSingle> firstHiddenSingle(const Position& position);

Finding findNakedSingle(const Position& position);
Finding findHiddenSingle(const Position& position);
Finding findPointing(const Position& position);
Finding findClaiming(const Position& position);
/// These three take a size of 2 or 3.
Finding findNakedSubset(const Position& position, int size);
Finding findHiddenSubset(const Position& position, int size);
Finding findFish(const Position& position, int size);
Finding findXyWing(const Position& position);
Finding findSimpleColouring(const Position& position);
/// The last resort, for a position that has a blank and no single.
SudokuStep makeTrial(const Position& position, const Sudoku& solution);

/// "a", "a and b", "a, b and c".
std::string listed(const std::vector<std::string>& items);
std::string listedNumbers(const std::vector<int>& numbers);
/// Both list each cell or digit once, in ascending order.
std::string listedCells(const Candidates& candidates);
std::string listedDigits(const Candidates& candidates);
/// "remove 4 from r1c2 and r1c3", or "remove 4 from r1c2; 7 from r1c3" when the digits' cells differ.
std::string removalOf(const Candidates& removed);

} // namespace cwh::techniques
