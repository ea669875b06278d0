#pragma once

#include "fill/repair.h"

namespace cwh {

/// Changes that touch a conflict and so might fix it, smallest first. They are not yet tested.
std::vector<Repair> repairIdeas(const FillRequest& request, const std::vector<Slot>& conflict);

/// The change that empties some cells.
Repair clearing(const Grid& grid, Repair::Kind kind, std::vector<Position> cells);

/// The cells of the slots that hold a letter, each once.
std::vector<Position> letteredCells(const Grid& grid, const std::vector<Slot>& entries);

} // namespace cwh
