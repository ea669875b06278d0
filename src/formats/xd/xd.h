#pragma once

#include "formats/puzzle_file.h"

namespace cwh {

/// Reads the classic and the headed layout, and writes the headed one, which alone has room for bars.
Format xdFormat();

} // namespace cwh
