#include "model/puzzle_edit.h"

#include <algorithm>

namespace cwh {

PuzzleEdit::PuzzleEdit(Document& document, const QString& description, Puzzle edited, Document::Merge merge)
    : QUndoCommand(description), document_(document), mergeable_(merge == Document::Merge::WithPrevious),
      revision_(document.revision_) {
    Puzzle& current = document.puzzle_;
    // The grids are set aside while the rest is compared, which saves copying one.
    Grid editedGrid = std::exchange(edited.grid, {});
    Grid currentGrid = std::exchange(current.grid, {});
    const bool restIsSame = edited == current;
    current.grid = std::move(currentGrid);
    const bool onlyCellsDiffer = restIsSame && editedGrid.width() == current.grid.width() &&
                                 editedGrid.height() == current.grid.height() &&
                                 editedGrid.language() == current.grid.language();
    if (!onlyCellsDiffer) {
        edited.grid = std::move(editedGrid);
        if (!isSameSetting(current, edited))
            revision_ = ++document.lastRevision_;
        whole_ = std::move(edited);
        return;
    }
    for (const Position at : editedGrid.positions())
        if (editedGrid[at] != current.grid[at])
            cells_.emplace_back(at, editedGrid[at]);
    const auto keepsSetting = [&](const auto& cell) {
        return isSameSetting(current.grid[cell.first], cell.second);
    };
    if (!std::ranges::all_of(cells_, keepsSetting))
        revision_ = ++document.lastRevision_;
}

void PuzzleEdit::exchange() {
    std::swap(document_.revision_, revision_);
    if (whole_)
        std::swap(document_.puzzle_, *whole_);
    for (auto& [at, cell] : cells_)
        std::swap(document_.puzzle_.grid[at], cell);
    document_.announceChange(typedCell());
}

std::optional<Position> PuzzleEdit::typedCell() const {
    if (cells_.size() != 1)
        return std::nullopt;
    const auto& [at, other] = cells_.front();
    const Cell& cell = document_.grid()[at];
    return cell.kind == other.kind && cell.style == other.style ? std::optional(at) : std::nullopt;
}

} // namespace cwh
