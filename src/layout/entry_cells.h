#pragma once

#include "layout/build.h"

// In a setter's spelling, square brackets hold the letters of one rebus cell: SWEET[HEART].
namespace cwh {

/// In grid form, because a cell is shared with a crossing word that may not have the same accent. Absent if a
/// bracket has no partner, or a pair holds no letter.
std::optional<CellTexts> cellsOfEntry(std::string_view spelling, const Language& language);

/// As enumerationOf(), with a rebus counted as one cell. The brackets must be in order.
std::string enumerationOfEntry(std::string_view spelling, const Language& language);

} // namespace cwh
