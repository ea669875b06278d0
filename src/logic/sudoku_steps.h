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

/// Easy needs only singles; medium adds locked candidates and pairs; hard adds triples, fish, wings and
/// colouring; expert needs a trial.
enum class Level : std::uint8_t { Easy, Medium, Hard, Expert };
inline constexpr std::array allLevels{Level::Easy, Level::Medium, Level::Hard, Level::Expert};

/// Capitalised for use mid-sentence: "naked single", "X-wing".
std::string_view nameOf(Technique technique);
/// "easy", "medium", "hard" or "expert".
std::string_view nameOf(Level level);
/// Case-insensitive. Throws for an unknown name, listing the levels.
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
    /// The candidates that justify the step.
    std::vector<CellDigit> pattern{};
    /// Secondary candidates: the other colour, the wings of an XY-wing, or the digits that a trial forces.
    std::vector<CellDigit> otherColour{};
    /// The rows, columns and boxes to shade.
    SudokuCells region{};
    /// The explanation. It counts from 1: r3c5 is the cell in row 3, column 5.
    std::string sentence{};
    bool operator==(const SudokuStep&) const = default;
};

/// For each blank, the digits that its row, column and box lack.
PencilMarks candidatesOf(const Sudoku& grid);
/// The easiest step. Absent if the grid is full or has no unique solution, or the candidates exclude the
/// solution.
std::optional<SudokuStep> nextStep(const Sudoku& grid, const PencilMarks& candidates);
/// A placed digit is also removed from the candidates of its row, column and box.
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
