#pragma once

#include "board/answer.h"

#include <map>

namespace cwh {

inline constexpr int shortestGoodEntry = 3;

/// The statistics that a crossword editor asks for. Letter counts come from the answers.
struct GridStatistics {
    int entries = 0;
    int blocks = 0;
    int openCells = 0;
    /// Open cells with no answer yet.
    int emptyCells = 0;
    /// 0 if there is no entry.
    double meanLength = 0;
    std::map<int, int> entriesByLength;
    /// A rebus counts once for each of its letters.
    std::map<std::string, int> countByLetter;
};

GridStatistics statisticsOf(const Grid& grid);

/// The open cells that are not in two entries.
std::vector<Position> uncheckedCells(const Grid& grid, const SlotMap& map);

/// Something in the layout of the blocks that an editor may object to.
struct GridWarning {
    enum class Kind : std::uint8_t { Disconnected, ShortEntry, Unchecked };
    Kind kind = Kind::Disconnected;
    /// The cells to mark; never empty.
    std::vector<Position> cells;
    /// The entry that is too short.
    std::optional<Slot> slot;
};

/// Sorted by kind: one warning for each area disconnected from the largest, one for each short entry, and one
/// for all unchecked cells, which a British grid has by design.
std::vector<GridWarning> lintGrid(const Grid& grid);

} // namespace cwh
