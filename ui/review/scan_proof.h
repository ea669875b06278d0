#pragma once

#include "scan/scanned_puzzle.h"

// What a review shows: the scan with the user's corrections made, and the doubts that remain.
namespace cwh {

/// What an open cell holds.
struct CellMarkings {
    bool circled = false;
    bool barRight = false;
    bool barBelow = false;
    std::string letter;

    static CellMarkings of(const Cell& cell);
    bool operator==(const CellMarkings&) const = default;
};

struct TypedClue {
    SlotKey entry;
    /// The text follows the printed clue, if a change of blocks gives that to another entry.
    std::optional<Snippet> snippet;
    std::string text;
    bool operator==(const TypedClue&) const = default;
};

struct CellCorrections {
    ChosenCells kinds;
    std::map<Position, CellMarkings> markings;
    std::map<Position, std::uint8_t> digits;
    bool operator==(const CellCorrections&) const = default;
};

/// They are kept apart from the scan, so that they survive reading it again.
struct ScanCorrections {
    CellCorrections cells;
    /// Later ones replace earlier ones, and typed clues replace them all.
    std::vector<std::vector<ListedClue>> pastedLists;
    std::vector<TypedClue> typedClues;
    bool operator==(const ScanCorrections&) const = default;
};

enum class ClueTrouble : std::uint8_t { None, HardToRead, WrongLength, NoClue, NoEntry };

struct ProofClue {
    /// None for a clue that fits no entry.
    std::optional<Answer> entry;
    std::string number;
    Direction direction = Direction::Across;
    /// Plain, with its enumeration.
    std::string text;
    ClueTrouble trouble = ClueTrouble::None;
    std::optional<Snippet> snippet;
    bool operator==(const ProofClue&) const = default;
};

struct ScanProof {
    /// A crossword has the first two, and a sudoku the third.
    Puzzle puzzle;
    /// Those of the entries, and then those with no entry.
    std::vector<ProofClue> clues;
    Sudoku digits{};
    std::set<Position> doubtfulCells;
    bool frameInDoubt = false;

    int count(ClueTrouble trouble) const;
    /// False if the page held only a grid.
    bool hasClues() const { return count(ClueTrouble::NoClue) < std::ssize(clues); }
};

/// The first page must have a grid.
ScanProof proveCrossword(std::vector<PageReading> pages, const ScanCorrections& corrections);
/// Fits the pages' clues to a grid that is not on them.
ScanProof proveClues(const Grid& grid, std::vector<PageReading> pages, ScanCorrections corrections);
ScanProof proveSudoku(const SeenSudoku& seen, const CellCorrections& corrections);

} // namespace cwh
