#pragma once

#include "base/random.h"
#include "fill/fill.h"

#include <set>

// Slow but obviously correct reference checks for fills, and small random problems to run them on.
namespace cwh::test {

using WordSet = std::set<std::string>;

/// Rows separated by spaces; `#` is a block and `.` is empty.
Grid gridOfRows(std::string_view rows);
FillWords fillWordsOf(const WordSet& words, Random& random);

struct SmallFill {
    WordSet words;
    FillRequest request;
};
SmallFill randomSmallFill(Random& random);

/// Tries every word in every one of these slots that is not complete.
bool canFillByBruteForce(const Grid& grid, const std::vector<Slot>& entries, const WordSet& words);
/// Empty if `filled` keeps the grid's letters and completes it with different words of the list.
std::string faultOfFill(const Grid& grid, const Grid& filled, const WordSet& words);

} // namespace cwh::test
