#pragma once

#include "formats/puz/container.h"

// Interprets the stored parts of a .puz file.
namespace cwh::puz {

/// The grid's blocks, voids and open cells, without letters.
Grid shapeOf(const Container& file);
/// A stored string as trimmed plain text.
std::string textOf(std::string_view stored);
/// The answers that the rebus table gives, by cell index. A lock does not scramble them.
std::map<int, std::string> rebusAnswers(const Container& file);

} // namespace cwh::puz
