#pragma once

#include "board/grid.h"
#include "cli/arguments.h"

// The options of the commands that make or fill a grid. Each function throws on a bad value.
namespace cwh::cli {

inline constexpr Option threadsOption{"threads", "N", "Threads to use (one for each core by default)"};

/// A random one, unless --seed is given.
std::uint64_t chosenSeed(const Arguments& arguments);
int chosenThreads(const Arguments& arguments);
/// A blank grid, from the value of --size.
Grid gridOfSize(const QString& size);

} // namespace cwh::cli
