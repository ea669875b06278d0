#pragma once

#include "formats/puzzle_file.h"

// Across Lite's binary format.
namespace cwh {

Format puzFormat();

ReadResult readPuz(const FileContent& file);
QByteArray writePuz(const Puzzle& puzzle);

} // namespace cwh
