#include "formats/entry_index.h"

#include <algorithm>
#include <span>

namespace cwh {

EntryIndex::EntryIndex(const Grid& grid, bool rightToLeft)
    : grid_(grid), rightToLeft_(rightToLeft), map_(grid) {
    for (const Slot& slot : map_.all())
        numbered_.try_emplace({numberOf(slot), slot.direction}, slot);
}

std::vector<Step> EntryIndex::stepsOf(const Answer& answer) const {
    std::vector<Step> steps;
    for (const Slot& part : answer.parts()) {
        const int stride = isReversed(part.direction) ? -1 : 1;
        for (int offset = 0; offset < part.length; ++offset)
            steps.push_back({firstCellOf(part).moved(part.direction, stride * offset), part.direction});
    }
    return steps;
}

std::vector<Position> EntryIndex::cellsOf(const Answer& answer) const {
    std::vector<Position> cells;
    for (const Step step : stepsOf(answer))
        cells.push_back(step.at);
    return cells;
}

std::optional<Slot> EntryIndex::startingAt(Position at, Direction direction) const {
    const auto slot = map_.slotAt(at, direction);
    return slot && firstCellOf(*slot) == at ? slot : std::nullopt;
}

std::vector<Slot> EntryIndex::along(const std::vector<Position>& cells) const {
    std::vector<Slot> parts;
    for (std::span<const Position> rest = cells; !rest.empty(); rest = rest.subspan(parts.back().length)) {
        const bool isAcross = rest.size() > 1 && rest[1].row == rest[0].row;
        const auto slot = startingAt(rest[0], isAcross ? Direction::Across : Direction::Down);
        if (!slot || slot->length > std::ssize(rest) ||
            !std::ranges::equal(cellsOf(*slot), rest.first(slot->length)))
            return {};
        parts.push_back(*slot);
    }
    return parts;
}

std::string EntryIndex::numberOf(const Slot& slot) const {
    const std::string number = cornerLabel(grid_, map_, firstCellOf(slot));
    return number.empty() ? slot.label() : number;
}

std::string EntryIndex::numberAt(Position at) const {
    const auto across = rightToLeft_ ? map_.find({Direction::Across, at}) : std::nullopt;
    const bool isNumberedAtOtherEnd = across && !map_.find({Direction::Down, at}) &&
                                      !cornerLabel(grid_, map_, firstCellOf(*across)).empty();
    return isNumberedAtOtherEnd && grid_[at].style.label.empty() ? "" : cornerLabel(grid_, map_, at);
}

std::optional<Slot> EntryIndex::numbered(const std::string& number, Direction direction) const {
    const auto found = numbered_.find({number, direction});
    return found == numbered_.end() ? std::nullopt : std::optional(found->second);
}

Position EntryIndex::firstCellOf(const Slot& slot) const {
    return isReversed(slot.direction) ? slot.cell(slot.length - 1) : slot.start;
}

bool runLeftwards(const Grid& grid, const std::vector<std::vector<Position>>& answers) {
    const auto fitting = [&](bool rightToLeft) {
        const EntryIndex entries(grid, rightToLeft);
        return std::ranges::count_if(answers,
                                     [&](const auto& cells) { return !entries.along(cells).empty(); });
    };
    return !answers.empty() && fitting(true) > fitting(false);
}

} // namespace cwh
