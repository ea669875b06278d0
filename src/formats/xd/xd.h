#pragma once

#include "formats/puzzle_file.h"

namespace cwh {

/// Reads both the classic layout and the one with headings. Writes the latter, as only it can store bars.
Format xdFormat();

} // namespace cwh
