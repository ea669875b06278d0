#pragma once

#include "layout/build.h"

namespace cwh {

inline constexpr int mostCrissCrossWords = 500;

/// Interlocks as many of the entries as it can, and no other words, in one connected piece; the unused cells
/// are voids. There must be from 1 to mostCrissCrossWords entries, each of two cells or more and no longer
/// than the grid's longer side. There is always a result: the best so far if stopped or out of time.
/// Otherwise a seed always gives the same grid, on any number of threads.
BuiltGrid buildCrissCross(const BuildRequest& request, const std::stop_token& stop = {});

} // namespace cwh
