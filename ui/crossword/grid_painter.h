#pragma once

#include "board/slots.h"
#include "crossword/grid_geometry.h"
#include "kit/theme.h"
#include "model/annotations.h"

class QPainter;

namespace cwh {

/// A grid and all that is shown on it.
struct GridScene {
    const Grid& grid;
    const SlotMap& slotMap;
    Layer layer = Layer::Guesses;
    CellNotes notes;
    std::optional<Slot> entry;
    /// The entries that the selected one's clue refers to, or that refer to it.
    std::vector<Slot> related;
    std::optional<Position> cursor;
    /// A rectangle, row by row.
    std::vector<Position> region;
    /// Whether keys go to the cursor.
    bool focused = false;
};

void paintGrid(QPainter& painter, const GridScene& scene, const GridGeometry& geometry, const Theme& theme);

} // namespace cwh
