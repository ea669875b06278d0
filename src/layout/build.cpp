#include "layout/build.h"

namespace cwh {

Grid blankGrid(const BuildRequest& request) {
    const GridSize size = request.size.value_or(GridSize());
    Grid grid(size.width, size.height);
    grid.setLanguage(request.language);
    return grid;
}

void writeEntry(Grid& grid, const Slot& slot, const CellTexts& entry) {
    for (int offset = 0; offset < slot.length; ++offset)
        if (std::string& text = grid[slot.cell(offset)].answer; text.empty())
            text = entry[offset];
}

} // namespace cwh
