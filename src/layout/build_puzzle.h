#pragma once

#include "board/puzzle.h"
#include "layout/build_plan.h"

// From a setter's words to a finished puzzle, in any style: planBuild(), buildGrid(), then dressGrid().
namespace cwh {

/// The plan must not be refused. Returns the best so far if stopped, and nothing if no grid was found in
/// time.
std::optional<BuiltGrid> buildGrid(const BuildPlan& plan, const std::stop_token& stop = {},
                                   const BuildProgress& progress = {});

struct BuiltPuzzle {
    Puzzle puzzle;
    /// Where the setter's answers lie, in the order of the list.
    std::vector<Slot> ownSlots;
    /// The answers for which the search found no place. The plan's problems name those that it never tried.
    std::vector<EntryProblem> unplaced;
    /// The cells that are in two entries.
    int crossings = 0;
};

/// Adds the clues and, unless the style is American, their enumerations. The grid may come from another plan
/// that has the same entries.
BuiltPuzzle dressGrid(const BuildPlan& plan, const BuiltGrid& grid);

} // namespace cwh
