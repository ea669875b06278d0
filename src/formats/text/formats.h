#pragma once

#include "formats/puzzle_file.h"

// The two text grids as rows of the table of formats.
namespace cwh {

Format plainFormat();
Format boardFormat();

} // namespace cwh
