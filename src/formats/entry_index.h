#pragma once

#include "board/answer.h"

#include <map>

namespace cwh {

/// Relates slots to the cells and numbers by which a file names them. Cells are in reading order, so in a
/// right-to-left puzzle an across entry starts, and has its number, at its slot's last cell.
class EntryIndex {
public:
    /// The grid must outlive the index.
    EntryIndex(const Grid& grid, bool rightToLeft);

    const SlotMap& map() const { return map_; }

    std::vector<Step> stepsOf(const Answer& answer) const;
    std::vector<Position> cellsOf(const Answer& answer) const;
    std::optional<Slot> startingAt(Position at, Direction direction) const;
    /// The slots that the cells run through; none unless they cover each from end to end.
    std::vector<Slot> along(const std::vector<Position>& cells) const;

    std::string numberOf(const Slot& slot) const;
    /// What a cell shows in its corner; may be empty.
    std::string numberAt(Position at) const;
    /// The first slot with this number.
    std::optional<Slot> numbered(const std::string& number, Direction direction) const;

private:
    bool isReversed(Direction direction) const { return rightToLeft_ && direction == Direction::Across; }
    Position firstCellOf(const Slot& slot) const;

    const Grid& grid_;
    bool rightToLeft_;
    SlotMap map_;
    std::map<std::pair<std::string, Direction>, Slot> numbered_;
};

/// Whether most of these across answers, each given by its cells, run leftwards.
bool runLeftwards(const Grid& grid, const std::vector<std::vector<Position>>& answers);

} // namespace cwh
