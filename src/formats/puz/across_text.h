#pragma once

#include "formats/puzzle_file.h"

// Across Lite's text format, versions 1 and 2.
namespace cwh {

Format acrossTextFormat();

} // namespace cwh
