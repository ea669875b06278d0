#pragma once

#include "formats/clue_list.h"

namespace cwh::cli {

/// A line for each clue that was left out, one for the entries that have none, and one for each enumeration
/// that does not fit. Empty if all is well. The puzzle is the one that was given the clues.
std::vector<std::string> describeFit(const ClueFit& fit, const Puzzle& puzzle);

} // namespace cwh::cli
