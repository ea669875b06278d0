#pragma once

#include "formats/puz/container.h"

// What the stored parts of a .puz file mean.
namespace cwh::puz {

/// Blocks, voids and open cells with nothing in them.
Grid shapeOf(const Container& file);
/// A stored string as trimmed plain text.
std::string textOf(std::string_view stored);
/// The answers that the rebus table gives, by cell index. A lock does not scramble them.
std::map<int, std::string> rebusAnswers(const Container& file);

} // namespace cwh::puz
