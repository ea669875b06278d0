#pragma once

#include "board/slots.h"

#include <map>

namespace cwh {

inline constexpr int shortestGoodEntry = 3;

/// The figures that an editor asks about. Letters are those of the answers.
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

/// Something in the layout of the blocks that an editor may object to.
struct GridWarning {
    enum class Kind : std::uint8_t { Disconnected, ShortEntry, Unchecked };
    Kind kind = Kind::Disconnected;
    /// The cells to mark; never empty.
    std::vector<Position> cells;
    /// The entry that is too short.
    std::optional<Slot> slot;
};

/// In the order of their kinds: a warning for each area cut off from the largest, one for each short entry,
/// and one for all the cells that are not in two entries, which a British grid has by design.
std::vector<GridWarning> lintGrid(const Grid& grid);

} // namespace cwh
