// Depth-first backtracking with the fewest-candidates rule, and a replay of the logical steps.
#include "logic/sudoku_search.h"

#include "logic/sudoku_units.h"

#include <bit>

namespace cwh {
namespace {

std::optional<int> blankWithFewestCandidates(const Sudoku& grid) {
    const PencilMarks marks = candidatesOf(grid);
    std::optional<int> best;
    for (int cell = 0; cell < sudokuCells; ++cell)
        if (grid[cell] == 0 && (!best || std::popcount(marks[cell]) < std::popcount(marks[*best])))
            best = cell;
    return best;
}

std::optional<int> peerHolding(const Sudoku& grid, CellDigit move) {
    for (const int peer : units::peers[move.cell])
        if (grid[peer] == move.digit)
            return peer;
    return std::nullopt;
}

} // namespace

SudokuBacktracking::SudokuBacktracking(const Sudoku& puzzle)
    : grid_(puzzle), phase_(clashingCells(puzzle).any() ? Phase::Retreat : Phase::Choose) {}

std::optional<StepKind> SudokuBacktracking::step() {
    if (phase_ == Phase::Choose)
        return chooseCell();
    if (phase_ == Phase::Try && choices_[depth_].digit < units::side)
        return tryNextDigit();
    return takeBack();
}

StepKind SudokuBacktracking::chooseCell() {
    if (const std::optional<int> cell = blankWithFewestCandidates(grid_)) {
        choices_[depth_] = {static_cast<std::uint8_t>(*cell), 0};
        return tryNextDigit();
    }
    phase_ = Phase::Retreat;
    move_.reset();
    return StepKind::Solved;
}

StepKind SudokuBacktracking::tryNextDigit() {
    Choice& choice = choices_[depth_];
    const CellDigit move{choice.cell, ++choice.digit};
    move_ = move;
    clash_ = peerHolding(grid_, move);
    if (clash_) {
        phase_ = Phase::Try;
        return StepKind::Reject;
    }
    grid_[choice.cell] = choice.digit;
    ++depth_;
    phase_ = Phase::Choose;
    return StepKind::Place;
}

std::optional<StepKind> SudokuBacktracking::takeBack() {
    if (depth_ == 0)
        return std::nullopt;
    const Choice choice = choices_[--depth_];
    grid_[choice.cell] = 0;
    move_ = {choice.cell, choice.digit};
    clash_.reset();
    phase_ = Phase::Try;
    return StepKind::TakeBack;
}

SudokuReasoning::SudokuReasoning(const Sudoku& puzzle)
    : moves_(std::make_shared<const std::vector<SudokuStep>>(explainSudoku(puzzle))), grid_(puzzle),
      candidates_(candidatesOf(puzzle)) {}

const SudokuStep* SudokuReasoning::lastMove() const {
    const std::uint64_t taken = tally().steps;
    return taken >= 1 && taken <= moves_->size() ? &(*moves_)[taken - 1] : nullptr;
}

std::optional<StepKind> SudokuReasoning::step() {
    const std::uint64_t taken = tally().steps;
    if (taken > moves_->size())
        return std::nullopt;
    if (const SudokuStep* move = lastMove())
        applyStep(*move, grid_, candidates_);
    if (taken == moves_->size())
        return StepKind::Solved;
    return (*moves_)[taken].placed ? StepKind::Place : StepKind::Reject;
}

} // namespace cwh
