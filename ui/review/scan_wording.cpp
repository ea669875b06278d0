#include "review/scan_wording.h"

#include "services/qt_text.h"

#include <algorithm>

namespace cwh {

QString ScanWording::result(const ScanProof& proof, Subject subject) {
    if (subject == Subject::SudokuGrid)
        return tr("A sudoku with %n givens", nullptr,
                  sudokuCells - static_cast<int>(std::ranges::count(proof.digits, 0)));
    const int clues = static_cast<int>(proof.clues.size()) - proof.count(ClueTrouble::NoClue) -
                      proof.count(ClueTrouble::NoEntry);
    if (subject == Subject::Clues)
        return tr("%n clues for the open puzzle", nullptr, clues);
    return tr("%1×%2, %n clues", nullptr, clues)
        .arg(proof.puzzle.grid.width())
        .arg(proof.puzzle.grid.height());
}

QString ScanWording::doubts(const ScanProof& proof, Subject subject) {
    QStringList parts;
    if (proof.frameInDoubt)
        parts << tr("the corners and the size");
    if (const int cells = static_cast<int>(proof.doubtfulCells.size()))
        parts << tr("%n cells", nullptr, cells);
    if (const int clues = proof.count(ClueTrouble::HardToRead) + proof.count(ClueTrouble::WrongLength))
        parts << tr("%n clues", nullptr, clues);
    if (const int entries = proof.count(ClueTrouble::NoClue); entries > 0 && proof.hasClues())
        parts << tr("%n entries with no clue", nullptr, entries);
    if (const int strays = proof.count(ClueTrouble::NoEntry))
        parts << tr("%n clues with no entry", nullptr, strays);

    QStringList sentences;
    if (!parts.isEmpty())
        sentences << tr("Check %1.").arg(parts.join(tr(", ")));
    if (subject == Subject::SudokuGrid)
        sentences << sudokuFault(proof.digits);
    else if (!proof.hasClues())
        sentences << tr("No clues were found: add a picture of them, or paste them.");
    return sentences.join(' ').trimmed();
}

QString ScanWording::adviceWithNoGrid(Subject subject) {
    if (subject == Subject::SudokuGrid)
        return tr("No 9×9 ruled cells could be made out. Drag a box over the sudoku, then fit its corners.");
    return tr(
        "No ruled cells could be made out. Drag a box over the grid, fit its corners, and give its size. If "
        "the page has only clues, use them for the open puzzle, or drop a picture of their grid.");
}

QString ScanWording::name(const ProofClue& clue) {
    return (clue.direction == Direction::Across ? tr("%1 Across") : tr("%1 Down")).arg(qt(clue.number));
}

QString ScanWording::shortName(const ProofClue& clue) {
    return (clue.direction == Direction::Across ? tr("%1A") : tr("%1D")).arg(qt(clue.number));
}

QString ScanWording::trouble(const ProofClue& clue) {
    switch (clue.trouble) {
    case ClueTrouble::None: break;
    case ClueTrouble::HardToRead: return tr("hard to read");
    case ClueTrouble::WrongLength: return tr("the entry has %n cells", nullptr, clue.entry->length());
    case ClueTrouble::NoClue: return tr("no clue");
    case ClueTrouble::NoEntry: return tr("has no entry");
    }
    return {};
}

QString ScanWording::sudokuFault(const Sudoku& digits) {
    switch (solveSudoku(digits).count) {
    case Solutions::None: return tr("It has no solution, so a digit is wrong.");
    case Solutions::Several: return tr("It has several solutions, so a digit may be missing.");
    case Solutions::One: break;
    }
    return {};
}

} // namespace cwh
