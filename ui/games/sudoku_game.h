#pragma once

#include "logic/sudoku_steps.h"
#include "services/preferences.h"

#include <QUndoStack>

namespace cwh {

namespace setting {
inline const Setting<QString> sudokuGame{"sudoku/game", {}};
inline constexpr Setting<Level> sudokuLevel{"sudoku/level", Level::Easy};
} // namespace setting

struct SudokuState {
    Sudoku givens{};
    /// The givens and the player's entries.
    Sudoku grid{};
    PencilMarks marks{};
    /// The candidates that hints have removed.
    PencilMarks ruledOut{};

    /// The candidates that hints use. The player's own marks may be wrong, so they are ignored.
    PencilMarks candidates() const;
    bool isSolved() const;
    bool operator==(const SudokuState&) const = default;
};

/// The sudoku being played. Every change is one undo step, and is saved immediately.
class SudokuGame : public QObject {
    Q_OBJECT

public:
    explicit SudokuGame(Preferences& preferences);

    const SudokuState& state() const { return state_; }
    QUndoStack& history() { return history_; }
    /// False until a game is started or one is restored.
    bool hasBegun() const { return begun_; }

    void start(const Sudoku& givens);
    /// A digit of 0 empties the cell.
    void setGiven(CellDigit given);
    /// Leaves a given as it is.
    void enter(CellDigit entry);
    void toggleMark(CellDigit mark);
    /// Removes the entry or, if there is none, the marks.
    void erase(int cell);
    void take(const SudokuStep& step);
    void fillIn(const Sudoku& solution);

signals:
    void changed();

private:
    class Edit;

    void commit(const QString& title, const SudokuState& next);
    void adopt(const SudokuState& state);

    Preferences& preferences_;
    SudokuState state_;
    QUndoStack history_;
    bool begun_ = false;
};

} // namespace cwh
