#include "board/statistics.h"

#include "base/text.h"

#include <algorithm>

namespace cwh {
namespace {

using Area = std::vector<Position>;

Area floodArea(const Grid& grid, Position start, std::vector<bool>& reached) {
    Area area;
    const auto reach = [&](Position at) {
        if (!reached[grid.indexOf(at)])
            area.push_back(at);
        reached[grid.indexOf(at)] = true;
    };
    reach(start);
    for (std::size_t next = 0; next < area.size(); ++next) { // NOLINT(modernize-loop-convert): it grows
        const Position at = area[next];
        for (const Direction direction : {Direction::Across, Direction::Down}) {
            if (grid.joinsNext(at, direction))
                reach(at.moved(direction));
            if (grid.joinsNext(at.moved(direction, -1), direction))
                reach(at.moved(direction, -1));
        }
    }
    return area;
}

std::vector<Area> areasCutOff(const Grid& grid) {
    std::vector<Area> areas;
    std::vector<bool> reached(static_cast<std::size_t>(grid.width()) * grid.height());
    for (const Position at : grid.positions())
        if (grid.isOpen(at) && !reached[grid.indexOf(at)])
            areas.push_back(floodArea(grid, at, reached));
    if (!areas.empty())
        areas.erase(std::ranges::max_element(areas, {}, &Area::size));
    return areas;
}

} // namespace

std::vector<Position> uncheckedCells(const Grid& grid, const SlotMap& map) {
    Area cells = grid.positions();
    std::erase_if(cells, [&](Position at) {
        return !grid.isOpen(at) || (map.indexAt(at, Direction::Across) && map.indexAt(at, Direction::Down));
    });
    return cells;
}

GridStatistics statisticsOf(const Grid& grid) {
    GridStatistics figures;
    for (const Cell& cell : grid) {
        figures.blocks += cell.kind == CellKind::Block ? 1 : 0;
        if (!cell.isOpen())
            continue;
        ++figures.openCells;
        figures.emptyCells += cell.answer.empty() ? 1 : 0;
        for (const char32_t letter : toUtf32(grid.folded(cell.answer)))
            ++figures.countByLetter[toUtf8(letter)];
    }
    const SlotMap map(grid);
    double totalLength = 0;
    for (const Slot& slot : map.all()) {
        ++figures.entries;
        ++figures.entriesByLength[slot.length];
        totalLength += slot.length;
    }
    figures.meanLength = totalLength / std::max(figures.entries, 1);
    return figures;
}

std::vector<GridWarning> lintGrid(const Grid& grid) {
    using enum GridWarning::Kind;
    std::vector<GridWarning> warnings;
    for (const Area& area : areasCutOff(grid))
        warnings.push_back({Disconnected, area});
    const SlotMap map(grid);
    for (const Slot& slot : map.all())
        if (slot.length < shortestGoodEntry)
            warnings.push_back({ShortEntry, slot.cells(), slot});
    if (const Area cells = uncheckedCells(grid, map); !cells.empty())
        warnings.push_back({Unchecked, cells});
    return warnings;
}

} // namespace cwh
