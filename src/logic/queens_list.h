#pragma once

#include "logic/queens.h"

#include <functional>
#include <stop_token>

namespace cwh {

/// Visits the solutions that come after `after` (all, if it is empty) in lexicographic order, until `visit`
/// returns false. A unique solution is the least of its eight rotations and reflections. Throws past
/// maxCountedQueens.
void listQueens(int n, bool uniqueOnly, const Queens& after, std::stop_token stop,
                const std::function<bool(const Queens&)>& visit);

} // namespace cwh
