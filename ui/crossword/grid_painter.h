#pragma once

#include "board/enumeration.h"
#include "board/printed_clues.h"
#include "crossword/grid_geometry.h"
#include "kit/theme.h"
#include "model/annotations.h"

class QPainter;

namespace cwh {

/// What the clues add to the grid.
struct ClueMarks {
    std::vector<WordBreak> breaks;
    PrintedClues printed;
    /// The entries that the selected one's clue refers to, or that refer to it.
    std::vector<Slot> related;
};

/// A grid and everything drawn on it.
struct GridScene {
    const Grid& grid;
    const SlotMap& slotMap;
    Layer layer = Layer::Guesses;
    CellNotes notes;
    const ClueMarks& clues;
    std::optional<Answer> entry;
    /// In which typing goes on from the cursor.
    Direction direction = Direction::Across;
    std::optional<Position> cursor;
    /// The selected rectangle, row by row.
    std::vector<Position> region;
    /// Whether the grid has the keyboard focus.
    bool focused = false;
};

/// Paints only the cells within the painter's clip.
void paintGrid(QPainter& painter, const GridScene& scene, const GridGeometry& geometry, const Theme& theme);

} // namespace cwh
