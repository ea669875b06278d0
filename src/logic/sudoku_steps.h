#pragma once

#include "logic/sudoku.h"

#include <optional>

namespace cwh {

/// From the easiest to the hardest.
enum class Technique : std::uint8_t {
    NakedSingle,
    HiddenSingle,
    Pointing,
    Claiming,
    NakedPair,
    HiddenPair,
    NakedTriple,
    HiddenTriple,
    XWing,
    Swordfish,
    XyWing,
    SimpleColouring,
    Trial,
};

/// Easy takes singles only; medium adds locked candidates and pairs; hard adds triples, fish, wings and
/// colouring; expert takes a trial.
enum class Level : std::uint8_t { Easy, Medium, Hard, Expert };
inline constexpr std::array allLevels{Level::Easy, Level::Medium, Level::Hard, Level::Expert};

/// As in the middle of a sentence: "naked single", "X-wing".
std::string_view nameOf(Technique technique);
/// "easy", "medium", "hard" or "expert".
std::string_view nameOf(Level level);
/// Takes any case. Throws, listing the levels.
Level parseLevel(std::string_view name);
Level levelOf(Technique technique);

/// A cell from 0 to 80 and a digit from 1 to 9.
struct CellDigit {
    int cell = 0;
    int digit = 0;
    bool operator==(const CellDigit&) const = default;
};

/// Each cell's candidates, as a union of markOf(digit). A filled cell has none.
using PencilMarks = std::array<std::uint16_t, sudokuCells>;

constexpr std::uint16_t markOf(int digit) {
    return static_cast<std::uint16_t>(1U << (digit - 1));
}

/// One deduction: it either places a digit or removes candidates.
struct SudokuStep {
    Technique technique = Technique::NakedSingle;
    std::optional<CellDigit> placed{};
    std::vector<CellDigit> removed{};
    /// The candidates that make the argument.
    std::vector<CellDigit> pattern{};
    /// Those that play a second part: the other colour, the wings of an XY-wing, what a trial forces.
    std::vector<CellDigit> otherColour{};
    /// The rows, columns and boxes to shade.
    SudokuCells region{};
    /// Counts from 1; r3c5 is the cell in row 3, column 5.
    std::string sentence{};
    bool operator==(const SudokuStep&) const = default;
};

/// For each blank, the digits that its row, column and box lack.
PencilMarks candidatesOf(const Sudoku& grid);
/// The easiest step. Absent when the grid is full or has not exactly one solution, or the candidates exclude
/// it.
std::optional<SudokuStep> nextStep(const Sudoku& grid, const PencilMarks& candidates);
/// A placed digit also leaves the candidates of its row, column and box.
void applyStep(const SudokuStep& step, Sudoku& grid, PencilMarks& candidates);

struct Rating {
    Level level = Level::Easy;
    Technique hardest = Technique::NakedSingle;
    bool operator==(const Rating&) const = default;
};

/// Every step from the puzzle to its solution. Throws unless there is exactly one.
std::vector<SudokuStep> explainSudoku(const Sudoku& puzzle);
/// Throws unless there is exactly one solution.
Rating rateSudoku(const Sudoku& puzzle);

} // namespace cwh
