#pragma once

#include "fill/repair.h"
#include "fill/review.h"
#include "fill/survey.h"
#include "model/annotations.h"

// How fills, conflicts and repairs show on the grid.
namespace cwh {

/// Pale letters and blocks wherever `filled` differs from `shown`.
CellNotes proposalNotes(const Grid& shown, const Grid& filled);
CellNotes conflictNotes(const std::vector<Slot>& conflict);
/// The repair's fill, with the cells that it changes highlighted.
CellNotes repairNotes(const Grid& shown, const Repair& repair);
CellNotes banNotes(const std::vector<RatedEntry>& entries);
CellNotes outlookNotes(const std::map<Position, CellOutlook>& outlooks);

} // namespace cwh
