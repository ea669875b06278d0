#include "games/sudoku_game.h"

#include "logic/sudoku_units.h"

#include <algorithm>

namespace cwh {
namespace {

// A stored game is this version, then for each cell its given, digit, marks and ruled-out candidates.
constexpr int storedVersion = 1;
constexpr int highestDigit = units::side;
constexpr int everyMark = (1 << highestDigit) - 1;

QString storedForm(const SudokuState& state) {
    QStringList fields{QString::number(storedVersion)};
    for (int cell = 0; cell < sudokuCells; ++cell) {
        fields << QStringLiteral("%1:%2:%3:%4")
                      .arg(state.givens[cell])
                      .arg(state.grid[cell])
                      .arg(state.marks[cell])
                      .arg(state.ruledOut[cell]);
    }
    return fields.join(' ');
}

template <typename Number>
bool readBounded(const QString& text, int highest, Number& number) {
    bool isNumber = false;
    const int value = text.toInt(&isNumber);
    number = static_cast<Number>(value);
    return isNumber && value >= 0 && value <= highest;
}

std::optional<SudokuState> restoredFrom(const QString& stored) {
    const QStringList fields = stored.split(' ');
    if (fields.size() != 1 + sudokuCells || fields.front().toInt() != storedVersion)
        return std::nullopt;
    SudokuState state;
    for (int cell = 0; cell < sudokuCells; ++cell) {
        const QStringList parts = fields[1 + cell].split(':');
        const bool read = parts.size() == 4 && readBounded(parts[0], highestDigit, state.givens[cell]) &&
                          readBounded(parts[1], highestDigit, state.grid[cell]) &&
                          readBounded(parts[2], everyMark, state.marks[cell]) &&
                          readBounded(parts[3], everyMark, state.ruledOut[cell]);
        if (!read || (state.givens[cell] != 0 && state.givens[cell] != state.grid[cell]))
            return std::nullopt;
    }
    return state;
}

} // namespace

PencilMarks SudokuState::candidates() const {
    PencilMarks left = candidatesOf(grid);
    for (int cell = 0; cell < sudokuCells; ++cell)
        left[cell] &= ~ruledOut[cell];
    return left;
}

bool SudokuState::isSolved() const {
    return std::ranges::count(grid, 0) == 0 && clashingCells(grid).none();
}

class SudokuGame::Edit : public QUndoCommand {
public:
    Edit(SudokuGame& game, const QString& title, const SudokuState& after)
        : QUndoCommand(title), game_(game), before_(game.state_), after_(after) {}

    void undo() override { game_.adopt(before_); }
    void redo() override { game_.adopt(after_); }

private:
    SudokuGame& game_;
    SudokuState before_;
    SudokuState after_;
};

SudokuGame::SudokuGame(Preferences& preferences) : preferences_(preferences) {
    if (const auto restored = restoredFrom(preferences.get(setting::sudokuGame))) {
        state_ = *restored;
        begun_ = true;
    }
}

void SudokuGame::start(const Sudoku& givens) {
    const SudokuState fresh{.givens = givens, .grid = givens};
    if (begun_)
        commit(tr("New Sudoku"), fresh);
    else
        adopt(fresh);
}

void SudokuGame::setGiven(CellDigit given) {
    SudokuState next = state_;
    next.givens[given.cell] = next.grid[given.cell] = static_cast<std::uint8_t>(given.digit);
    next.marks[given.cell] = 0;
    next.ruledOut = {};
    commit(tr("Given"), next);
}

void SudokuGame::enter(CellDigit entry) {
    if (state_.givens[entry.cell] != 0)
        return;
    SudokuState next = state_;
    next.grid[entry.cell] = static_cast<std::uint8_t>(entry.digit);
    commit(tr("Digit"), next);
}

void SudokuGame::toggleMark(CellDigit mark) {
    if (state_.grid[mark.cell] != 0)
        return;
    SudokuState next = state_;
    next.marks[mark.cell] ^= markOf(mark.digit);
    commit(tr("Pencil Mark"), next);
}

void SudokuGame::erase(int cell) {
    SudokuState next = state_;
    if (next.grid[cell] == 0)
        next.marks[cell] = 0;
    next.grid[cell] = next.givens[cell];
    commit(tr("Erase"), next);
}

void SudokuGame::take(const SudokuStep& step) {
    SudokuState next = state_;
    applyStep(step, next.grid, next.marks);
    for (const auto [cell, digit] : step.removed)
        next.ruledOut[cell] |= markOf(digit);
    commit(tr("Hint"), next);
}

void SudokuGame::fillIn(const Sudoku& solution) {
    commit(tr("Solve"), {.givens = state_.givens, .grid = solution});
}

void SudokuGame::commit(const QString& title, const SudokuState& next) {
    if (next != state_)
        history_.push(new Edit(*this, title, next));
}

void SudokuGame::adopt(const SudokuState& state) {
    state_ = state;
    begun_ = true;
    preferences_.set(setting::sudokuGame, storedForm(state));
    emit changed();
}

} // namespace cwh
