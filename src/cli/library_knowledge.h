#pragma once

#include "board/puzzle.h"
#include "cli/dictionary.h"
#include "library/library_clues.h"
#include "solving/knowledge.h"

namespace cwh::cli {

inline constexpr Option libraryOption{"library", nullptr, "Also use the clues and answers in your library"};

/// Repairs the library and compiles its clues where that is needed. There are none if there is no library.
LibraryClues openLibrary(const Meanings& meanings);

/// With --library, adds its clues and answers, but never those of a copy of `puzzle`. Warns if it has none.
Knowledge withLibrary(Knowledge knowledge, const Arguments& arguments, const Dictionary& dictionary,
                      const Puzzle* puzzle = nullptr);

} // namespace cwh::cli
