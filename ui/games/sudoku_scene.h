#pragma once

#include "games/sudoku_game.h"
#include "logic/sudoku_search.h"

#include <QCoreApplication>

namespace cwh {

struct SudokuCaption {
    QString title{};
    QString text{};
    /// The title's role in the style sheet.
    const char* role = "title";
};

/// Everything that the page displays at one moment.
struct SudokuScene {
    Sudoku givens{};
    Sudoku grid{};
    PencilMarks marks{};
    /// Digits that clash or are wrong.
    SudokuCells faults{};
    /// The digits of a second solution, where it differs.
    Sudoku rivals{};
    /// A digit that a search rejects or removes when backtracking.
    std::optional<CellDigit> struck{};
    /// The logical step drawn over the grid.
    SudokuStep step{};
    SudokuCaption caption{};
};

/// Builds the scene and caption for each state of a game or a search.
class SudokuScenes {
    Q_DECLARE_TR_FUNCTIONS(cwh::SudokuScenes)

public:
    static SudokuScene playing(const SudokuState& state);
    static SudokuScene typingGivens(const SudokuState& state);
    /// What the solver found for the givens.
    static SudokuScene verdict(const SudokuState& state, const SudokuAnswer& answer);
    static SudokuScene wrongEntry(const SudokuState& state, int cell);
    static SudokuScene hint(const SudokuState& state, const SudokuStep& step);
    static SudokuScene watching(const Sudoku& givens, const SudokuBacktracking& search);
    static SudokuScene watching(const Sudoku& givens, const SudokuReasoning& search);

private:
    /// "row 2, column 7".
    static QString placeOf(int cell);
    static SudokuScene twoSolutions(const Sudoku& givens, const SudokuAnswer& answer);
    static SudokuCaption captionOf(const SudokuBacktracking& search);
};

} // namespace cwh
