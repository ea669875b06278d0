#pragma once

#include "fill/fill.h"
#include "fill/near_duplicates.h"

// What the entries that are complete before a fill mean for it.
namespace cwh {

/// The user may have intended a repeat, but a fill guarantees that there is none.
std::optional<Impossible> findGivenRepeat(const Grid& grid);

StemFinder::Stems stemsOfCompleteEntries(const Grid& grid, const WordList& list);

} // namespace cwh
