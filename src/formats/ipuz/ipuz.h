#pragma once

#include "formats/puzzle_file.h"

// ipuz, the native format, which holds every part of a puzzle: http://ipuz.org
namespace cwh {

Format ipuzFormat();
QByteArray writeIpuz(const Puzzle& puzzle);

} // namespace cwh
