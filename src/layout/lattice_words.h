#pragma once

#include "layout/build.h"
#include "layout/pattern_search.h"

namespace cwh {

/// A British grid with as many of the request's entries as were fitted in time, and the rest from `words`.
/// `found` is called with each grid that holds more than the last; on any thread, never concurrently.
std::optional<ProvenPattern> seatInLattice(const BuildRequest& request, const FillWords& words,
                                           const Deadline& deadline,
                                           const std::function<void(const ProvenPattern&)>& found);

} // namespace cwh
