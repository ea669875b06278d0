#include "review/scan_proof.h"

#include "board/clue_text.h"
#include "board/enumeration.h"
#include "board/links.h"
#include "board/markup.h"
#include "logic/sudoku_units.h"

#include <algorithm>
#include <numeric>

namespace cwh {
namespace {

/// Bars decide the numbering, so the interpreter must see them.
void correctSeenMarks(SeenGrid& grid, const CellCorrections& corrections) {
    for (const auto& [at, markings] : corrections.markings) {
        SeenCell& cell = grid.cells.at(at.row * grid.frame.width + at.col);
        cell.barRight = markings.barRight;
        cell.barBelow = markings.barBelow;
        cell.marksInDoubt = false;
    }
}

void correctCells(ScannedPuzzle& scanned, const CellCorrections& corrections) {
    for (const auto& [at, kind] : corrections.kinds)
        scanned.doubtfulCells.erase(at);
    for (const auto& [at, markings] : corrections.markings) {
        Cell& cell = scanned.puzzle.grid[at];
        if (!cell.isOpen())
            continue;
        cell.style.circled = markings.circled;
        cell.style.barRight = markings.barRight;
        cell.style.barBelow = markings.barBelow;
        cell.guess = markings.letter;
        scanned.doubtfulCells.erase(at);
    }
}

void takePastedList(ScannedPuzzle& scanned, const std::vector<ListedClue>& list) {
    Puzzle listedOnly{scanned.puzzle.grid};
    giveClues(listedOnly, list);
    for (const auto& [entry, clue] : listedOnly.clues)
        scanned.doubtfulClues.erase(entry);
    scanned.fit = giveClues(scanned.puzzle, list);
}

void takeTypedClue(ScannedPuzzle& scanned, const TypedClue& typed) {
    const auto printed = std::ranges::find_if(
        scanned.snippets, [&](const auto& found) { return found.second == typed.snippet; });
    const SlotKey entry = printed == scanned.snippets.end() ? typed.entry : printed->first;
    if (!SlotMap(scanned.puzzle.grid).find(entry))
        return;
    scanned.puzzle.clues[entry].enumeration.clear();
    writeClue(scanned.puzzle, entry, markupFromPlain(typed.text));
    scanned.doubtfulClues.erase(entry);
}

ClueTrouble troubleWith(const ScannedPuzzle& scanned, const Answer& entry, const std::string& text) {
    if (isMissing(scanned.puzzle.clue(entry.head())))
        return ClueTrouble::NoClue;
    const std::vector<int> lengths = splitEnumeration(text).wordLengths;
    if (!lengths.empty() && std::reduce(lengths.begin(), lengths.end()) != entry.length())
        return ClueTrouble::WrongLength;
    return scanned.doubtfulClues.contains(entry.head().key()) ? ClueTrouble::HardToRead : ClueTrouble::None;
}

std::vector<ProofClue> proofCluesOf(const ScannedPuzzle& scanned) {
    std::vector<ProofClue> clues;
    for (const Answer& entry : allAnswers(scanned.puzzle, SlotMap(scanned.puzzle.grid))) {
        const std::string text = withEnumeration(scanned.puzzle.clue(entry.head()));
        clues.push_back(
            {entry, entry.label(), entry.head().direction, text, troubleWith(scanned, entry, text)});
        if (const auto snippet = scanned.snippets.find(entry.head().key()); snippet != scanned.snippets.end())
            clues.back().snippet = snippet->second;
    }
    for (const auto* strays : {&scanned.fit.withoutEntry, &scanned.fit.repeated})
        for (const ListedClue& stray : *strays)
            clues.push_back({.number = stray.label(),
                             .direction = stray.direction,
                             .text = stray.text,
                             .trouble = ClueTrouble::NoEntry});
    return clues;
}

} // namespace

CellMarkings CellMarkings::of(const Cell& cell) {
    return {cell.style.circled, cell.style.barRight, cell.style.barBelow, cell.guess};
}

int ScanProof::count(ClueTrouble trouble) const {
    return static_cast<int>(std::ranges::count(clues, trouble, &ProofClue::trouble));
}

ScanProof proveCrossword(std::vector<PageReading> pages, const ScanCorrections& corrections) {
    correctSeenMarks(*pages.front().grid, corrections.cells);
    ScannedPuzzle scanned = interpretPages(pages, corrections.cells.kinds);
    correctCells(scanned, corrections.cells);
    for (const std::vector<ListedClue>& list : corrections.pastedLists)
        takePastedList(scanned, list);
    for (const TypedClue& typed : corrections.typedClues)
        takeTypedClue(scanned, typed);
    return {.puzzle = scanned.puzzle,
            .clues = proofCluesOf(scanned),
            .doubtfulCells = scanned.doubtfulCells,
            .frameInDoubt = scanned.frameInDoubt};
}

ScanProof proveClues(const Grid& grid, std::vector<PageReading> pages, ScanCorrections corrections) {
    SeenGrid seen{.frame = {.width = grid.width(), .height = grid.height()}};
    for (const Position at : grid.positions()) {
        seen.cells.emplace_back();
        corrections.cells.kinds[at] = grid[at].kind;
        corrections.cells.markings[at] = CellMarkings::of(grid[at]);
    }
    pages.front().grid = seen;
    ScanProof proof = proveCrossword(std::move(pages), corrections);
    proof.frameInDoubt = false;
    return proof;
}

ScanProof proveSudoku(const SeenSudoku& seen, const CellCorrections& corrections) {
    ScanProof proof{.digits = seen.digits};
    SudokuCells doubtful = seen.doubtful;
    for (const auto& [at, digit] : corrections.digits) {
        proof.digits.at(at.row * units::side + at.col) = digit;
        doubtful.reset(at.row * units::side + at.col);
    }
    doubtful |= clashingCells(proof.digits);
    for (int cell = 0; cell < sudokuCells; ++cell)
        if (doubtful[cell])
            proof.doubtfulCells.insert({cell / units::side, cell % units::side});
    return proof;
}

} // namespace cwh
