#pragma once

#include "fill/repair.h"
#include "fill/survey.h"
#include "model/annotations.h"

// How fills, conflicts and repairs are put before the user.
namespace cwh {

/// Pale letters and blocks wherever `filled` differs from `shown`.
CellNotes proposalNotes(const Grid& shown, const Grid& filled);
CellNotes conflictNotes(const std::vector<Slot>& conflict);
/// The repair's fill, with the cells that it changes lit up.
CellNotes repairNotes(const Grid& shown, const Repair& repair);
CellNotes outlookNotes(const std::map<Position, CellOutlook>& outlooks);

/// The window shows no row or column numbers, so this names a cell by its place in an entry.
QString describeRepair(const Grid& shown, const Repair& repair);
/// "1 Across and 2 Down cannot both be filled."
QString describeConflict(const std::vector<Slot>& conflict);

} // namespace cwh
