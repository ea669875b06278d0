#pragma once

#include "logic/search.h"
#include "logic/sudoku_steps.h"

namespace cwh {

/// Tries 1 to 9 in the blank with the fewest candidates, and continues through every solution. If the givens
/// clash, it takes no steps.
class SudokuBacktracking final : public CopyableSearch<SudokuBacktracking> {
public:
    explicit SudokuBacktracking(const Sudoku& puzzle);

    /// The grid after the last step; it never contains a rejected digit.
    const Sudoku& grid() const { return grid_; }
    /// What the last step placed, rejected or took back. Absent at the start and after Solved.
    std::optional<CellDigit> lastMove() const { return move_; }
    /// After a Reject, the cell that already holds the digit.
    std::optional<int> clash() const { return clash_; }

private:
    enum class Phase : std::uint8_t { Choose, Try, Retreat };
    struct Choice {
        std::uint8_t cell = 0;
        std::uint8_t digit = 0;
    };

    std::optional<StepKind> step() override;
    StepKind chooseCell();
    StepKind tryNextDigit();
    std::optional<StepKind> takeBack();

    Sudoku grid_;
    std::array<Choice, sudokuCells> choices_{};
    int depth_ = 0;
    Phase phase_;
    std::optional<CellDigit> move_;
    std::optional<int> clash_;
};

/// Logical steps: placing a digit is a Place, removing candidates is a Reject, and the last step is Solved.
class SudokuReasoning final : public CopyableSearch<SudokuReasoning> {
public:
    /// Throws unless there is exactly one solution.
    explicit SudokuReasoning(const Sudoku& puzzle);

    /// Both show the state before the last move, so that its reasoning can be drawn on them.
    const Sudoku& grid() const { return grid_; }
    const PencilMarks& candidates() const { return candidates_; }
    /// Null at the start and after Solved.
    const SudokuStep* lastMove() const;

private:
    std::optional<StepKind> step() override;

    std::shared_ptr<const std::vector<SudokuStep>> moves_;
    Sudoku grid_;
    PencilMarks candidates_;
};

} // namespace cwh
