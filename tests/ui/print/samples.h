#pragma once

#include "board/puzzle.h"
#include "formats/text/grid.h"

#include <fmt/format.h>

#include <random>

namespace cwh::test {

/// A square puzzle with a block in about every sixth cell. Each clue begins with a word found nowhere else.
inline Puzzle cluedPuzzle(int side, unsigned seed, int mostWords = 6) {
    std::mt19937 random(seed);
    Puzzle puzzle{Grid(side, side)};
    for (Cell& cell : puzzle.grid)
        cell = random() % 6 == 0 ? Cell{.kind = CellKind::Block} : Cell{.answer = "Q"};
    const SlotMap slotMap(puzzle.grid);
    for (const Slot& slot : slotMap.all()) {
        std::string text = fmt::format("c{}x", puzzle.clues.size());
        for (auto words = random() % mostWords; words > 0; --words)
            text += random() % 4 == 0 ? " <i>slanted</i>" : " word";
        puzzle.clues[slot.key()] = {text};
    }
    puzzle.about = {"Fish &amp; Chips", "By A. Setter", "© Nobody", "A short note."};
    return puzzle;
}

/// Seven cells by five, inside an unused border, with no clues. Its words enclose one cell.
inline Puzzle crissCross(CellKind unused) {
    Puzzle puzzle{parseTextGrid("#########\n#CATFISH#\n#O#O#####\n#WET#####\n###E#####\n###M#####\n")};
    for (Cell& cell : puzzle.grid)
        cell = cell.isOpen() ? Cell{.answer = cell.answer} : Cell{.kind = unused};
    return puzzle;
}

} // namespace cwh::test
