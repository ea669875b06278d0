#include "board/solving.h"

#include "base/text.h"
#include "board/editing.h"

namespace cwh {

bool isWrong(const Cell& cell) {
    if (cell.given || cell.guess.empty() || cell.answer.empty() || cell.guess == cell.answer)
        return false;
    const auto abridges = [](const std::string& letter, const std::string& rebus) {
        return symbolCount(letter) == 1 && rebus.starts_with(letter);
    };
    return !abridges(cell.guess, cell.answer) && !abridges(cell.answer, cell.guess);
}

CheckOutcome checkCells(Grid& grid, std::span<const Position> cells) {
    CheckOutcome outcome;
    for (const Position at : cells) {
        Cell& cell = grid[at];
        if (cell.guess.empty() || cell.given)
            continue;
        cell.marks.wrong = isWrong(cell);
        int& judged = cell.marks.wrong ? outcome.wrong : outcome.right;
        ++(cell.answer.empty() ? outcome.unknown : judged);
    }
    return outcome;
}

bool revealCells(Grid& grid, std::span<const Position> cells) {
    bool anyAnswer = false;
    for (const Position at : cells) {
        Cell& cell = grid[at];
        anyAnswer |= !cell.answer.empty();
        if (cell.answer.empty() || (!cell.text(Layer::Guesses).empty() && !isWrong(cell)))
            continue;
        writeCell(grid, at, Layer::Guesses, cell.answer);
        cell.marks.revealed = true;
    }
    return anyAnswer;
}

} // namespace cwh
