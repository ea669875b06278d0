#pragma once

#include "scan/clue_lines.h"

namespace cwh {

/// The lines of one clue.
struct AlignedClue {
    std::span<const ClueLine> lines;
    /// An index into the entries; empty for a clue that has none, and for text that is no clue.
    std::optional<int> entry;
};

struct ColumnAlignment {
    /// How well its numbers and lengths agree with the entries.
    double score = 0;
    std::vector<AlignedClue> clues;
};

/// The likeliest way to part a column into clues and give them, in order, to entries that are not `taken`.
ColumnAlignment alignColumn(const ClueColumn& column, std::span<const Slot> entries,
                            const std::vector<bool>& taken);

} // namespace cwh
