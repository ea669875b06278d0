#pragma once

#include "formats/puzzle_file.h"

namespace cwh {

/// Crossword Compiler's XML, bare or zipped.
Format jpzFormat();

} // namespace cwh
