#pragma once

#include "formats/puzzle_file.h"

// The Format entries for the two text grids.
namespace cwh {

Format plainFormat();
Format boardFormat();

} // namespace cwh
