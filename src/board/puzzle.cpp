#include "board/puzzle.h"

namespace cwh {

const Clue& Puzzle::clue(const Slot& slot) const {
    static const Clue none;
    const auto found = clues.find(slot.key());
    return found == clues.end() ? none : found->second;
}

Puzzle samplePuzzle() {
    struct Entry {
        Direction direction;
        Position start;
        /// Capitals mark the given letters.
        std::string_view answer;
        const char* clue;
    };
    constexpr std::array<Entry, 8> entries{{
        {Direction::Across, {1, 1}, "hEllO", "Friendly greeting"},
        {Direction::Across, {3, 5}, "aIM", "Point a weapon at a target"},
        {Direction::Across, {4, 2}, "HeLl", "Place where sinners suffer eternal punishment"},
        {Direction::Across, {6, 0}, "mAtE", "Officer below the master on a ship"},
        {Direction::Down, {0, 5}, "TOtal", "The whole amount"},
        {Direction::Down, {1, 2}, "EacH", "Every one, considered individually"},
        {Direction::Down, {4, 0}, "Mime", "Actor who uses gestures and no words"},
        {Direction::Down, {4, 3}, "evE", "The day before"},
    }};

    Puzzle puzzle{.about = {.title = "First Steps"}};
    for (Cell& cell : puzzle.grid)
        cell.kind = CellKind::Block;
    for (const Entry& entry : entries) {
        puzzle.clues[{entry.direction, entry.start}] = {entry.clue};
        Position at = entry.start;
        for (const char letter : entry.answer) {
            puzzle.grid[at] = {.answer = cellForm({&letter, 1}), .given = letter <= 'Z'};
            at = at.moved(entry.direction);
        }
    }
    return puzzle;
}

} // namespace cwh
