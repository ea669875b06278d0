#pragma once

#include "formats/clue_list.h"
#include "scan/page_reading.h"

#include <set>
#include <span>

namespace cwh {

/// Where a clue is printed.
struct Snippet {
    /// An index into the pages that were interpreted.
    int page = 0;
    /// On that flattened page, around the number and every line.
    PageBox box;
    bool operator==(const Snippet&) const = default;
};

struct ScannedPuzzle {
    /// It has no answers. Printed letters are guesses.
    Puzzle puzzle;
    /// The cells that were hard to see, or that the clues or the symmetry overruled or speak against.
    std::set<Position> doubtfulCells;
    bool frameInDoubt = false;
    /// The clues whose words or number were hard to read.
    std::set<SlotKey> doubtfulClues;
    std::map<SlotKey, Snippet> snippets;
    ClueFit fit;
};

/// The kinds that the user gave to cells. Nothing overrules them.
using ChosenCells = std::map<Position, CellKind>;

/// Makes a puzzle of the first page's grid, which it must have, and all the pages' words. It is quick enough
/// to run after each click.
ScannedPuzzle interpretPages(std::span<const PageReading> pages, const ChosenCells& chosen = {});

} // namespace cwh
