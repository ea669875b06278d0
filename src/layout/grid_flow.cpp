#include "layout/grid_flow.h"

#include <algorithm>

namespace cwh {

int cellsCutOff(const Grid& grid) {
    int cells = 0;
    for (const GridWarning& warning : lintGrid(grid))
        if (warning.kind == GridWarning::Kind::Disconnected)
            cells += static_cast<int>(warning.cells.size());
    return cells;
}

bool hasBottleneck(Grid grid) {
    return std::ranges::any_of(grid.positions(), [&](Position at) {
        const auto pinched = [&](int lean) {
            return !grid.isOpen({at.row - 1, at.col - lean}) && !grid.isOpen({at.row + 1, at.col + lean});
        };
        if (!grid.isOpen(at) || !(pinched(1) || pinched(-1)))
            return false;
        grid[at].kind = CellKind::Block;
        const bool splits = cellsCutOff(grid) > 0;
        grid[at].kind = CellKind::Open;
        return splits;
    });
}

} // namespace cwh
