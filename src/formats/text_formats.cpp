#include "formats/text_formats.h"

#include "base/text.h"
#include "formats/files.h"
#include "formats/text_grid.h"

#include <algorithm>

namespace cwh {
namespace {

bool recognisesBoard(const QByteArray& bytes) {
    return looksLikeBoard(decodeText(viewOf(bytes)));
}

/// Any other text, so that a faulty grid is refused with its line.
bool recognisesPlain(const QByteArray& bytes) {
    const std::string text = decodeText(viewOf(bytes));
    return !looksBinary(text) && !looksLikeBoard(text);
}

ReadResult readTextGrid(const QByteArray& bytes) {
    return {.puzzle = {.grid = parseTextGrid(decodeText(viewOf(bytes)))}};
}

QByteArray writeBoard(const Puzzle& puzzle) {
    return QByteArray::fromStdString(boardText(flattened(puzzle.grid), Layer::Answers));
}

QByteArray writePlain(const Puzzle& puzzle) {
    return QByteArray::fromStdString(plainText(flattened(puzzle.grid), Layer::Answers));
}

QStringList lostFromBoard(const Puzzle& puzzle) {
    QStringList lost;
    const auto note = [&](bool isLost, const char* what) {
        if (isLost)
            lost << what;
    };
    const auto anyCell = [&](auto test) { return std::ranges::any_of(puzzle.grid, test); };
    const auto hasClue = [&](const Slot& slot) { return !puzzle.clue(slot).text.empty(); };
    note(std::ranges::any_of(SlotMap(puzzle.grid).all(), hasClue), "the clues");
    note(!puzzle.about.title.empty(), "the title");
    note(!puzzle.about.author.empty(), "the author");
    note(!puzzle.about.copyright.empty(), "the copyright");
    note(!puzzle.about.notes.empty(), "the notes");

    // Letters that are all in plain view, or all hidden answers, make one layer as they are.
    const bool hidesAnswers = anyCell([](const Cell& cell) { return !cell.given && !cell.answer.empty(); });
    note(hidesAnswers && anyCell([](const Cell& cell) { return !cell.given && !cell.guess.empty(); }),
         "the guesses");
    note(hidesAnswers && anyCell([](const Cell& cell) { return cell.given; }), "which letters are given");
    note(anyCell([](const Cell& cell) { return cell.kind == CellKind::Void; }), "the grid's shape");
    note(anyCell([](const Cell& cell) { return gridForm(cell.answerOrGuess()) != cell.answerOrGuess(); }),
         "the symbols in cells");
    return lost;
}

QStringList lostFromPlain(const Puzzle& puzzle) {
    QStringList lost = lostFromBoard(puzzle);
    if (std::ranges::any_of(flattened(puzzle.grid),
                            [](const Cell& cell) { return symbolCount(cell.answer) > 1; }))
        lost << "all but the first letter of each rebus";
    return lost;
}

} // namespace

Format plainFormat() {
    return {"plain", "Plain text grid", "txt", recognisesPlain, readTextGrid, writePlain, lostFromPlain};
}

Format boardFormat() {
    return {"board", "Bracketed text board", "txt", recognisesBoard, readTextGrid, writeBoard, lostFromBoard};
}

} // namespace cwh
