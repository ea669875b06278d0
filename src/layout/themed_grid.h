#pragma once

#include "layout/build.h"

namespace cwh {

/// An American grid that holds every entry, across, or a British one that holds as many as it can. Entries
/// must have three cells or more, and fit the grid. Returns the best so far if stopped, and nothing if no
/// grid was found in time.
std::optional<BuiltGrid> buildThemedGrid(const BuildRequest& request, const std::stop_token& stop = {},
                                         const BuildProgress& progress = {});

/// The entries of an American grid that have no partner of the same length, and cannot take the middle row.
/// The fill chooses the entry opposite each.
std::vector<int> unpairedEntries(const BuildRequest& request);

/// Whether an American grid has room for all the entries in symmetric across slots.
bool hasRowsForTheme(const BuildRequest& request);

} // namespace cwh
