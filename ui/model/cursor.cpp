#include "model/cursor.h"

#include "board/links.h"

#include <algorithm>

namespace cwh {

Cursor::Cursor(const Document& document) : document_(document) {
    connect(&document, &Document::replaced, this, &Cursor::goToStart);
    connect(&document, &Document::changed, this, &Cursor::followEdit);
}

void Cursor::select(Position at) {
    if (canRestOn(at))
        place(at, direction_);
}

void Cursor::select(const Slot& slot) {
    place(slot.start, slot.direction);
}

void Cursor::turn() {
    place(position_, turned(direction_));
}

void Cursor::steer(Direction direction, int step) {
    if (direction != direction_ && document_.slotMap().slotAt(position_, direction)) {
        turn();
        return;
    }
    for (Position at = position_.moved(direction, step); document_.grid().contains(at);
         at = at.moved(direction, step)) {
        if (canRestOn(at)) {
            place(at, direction);
            return;
        }
    }
}

std::optional<Answer> Cursor::answer() const {
    const auto current = slot();
    if (!current)
        return std::nullopt;
    if (const auto head = head_ ? document_.slotMap().find(*head_) : std::nullopt)
        if (Answer followed = answerFrom(document_.puzzle(), document_.slotMap(), *head);
            followed.hasPart(*current))
            return followed;
    return answerAt(document_.puzzle(), document_.slotMap(), *current);
}

int Cursor::offset() const {
    const auto current = answer();
    const std::vector<Step> steps = current ? current->steps() : std::vector<Step>();
    return static_cast<int>(std::ranges::find(steps, Step{position_, direction_}) - steps.begin());
}

bool Cursor::advance(int step) {
    const auto current = answer();
    const int next = offset() + step;
    if (!current || next < 0 || next >= current->length())
        return false;
    const auto [at, direction] = current->steps()[next];
    place(at, direction, current->isLinked() ? std::optional(current->head().key()) : std::nullopt);
    return true;
}

void Cursor::goToEntry(int step, bool skipFull) {
    const std::vector<Answer> entries = allAnswers(document_.puzzle(), document_.slotMap());
    const int count = static_cast<int>(entries.size());
    if (count == 0)
        return;
    const auto current = answer();
    const int outside = step > 0 ? -1 : 0;
    const int from =
        current ? static_cast<int>(std::ranges::find(entries, *current) - entries.begin()) : outside;
    const auto ahead = [&](int distance) { return entries[(from + step * distance + 2 * count) % count]; };
    for (int distance = 1; skipFull && distance <= count; ++distance) {
        if (!isFull(document_.grid(), ahead(distance), document_.layer())) {
            select(ahead(distance).head());
            return;
        }
    }
    select(ahead(1).head());
}

std::vector<Position> Cursor::region() const {
    std::vector<Position> cells;
    if (corner_ == anchor_)
        return cells;
    const auto [top, bottom] = std::minmax(anchor_.row, corner_.row);
    const auto [left, right] = std::minmax(anchor_.col, corner_.col);
    for (int row = top; row <= bottom; ++row)
        for (int col = left; col <= right; ++col)
            cells.push_back({row, col});
    return cells;
}

void Cursor::stretchTo(Position corner) {
    const Position far = nearestCell(corner);
    const auto isBetween = [](int middle, int one, int other) {
        return (middle - one) * (middle - other) <= 0;
    };
    const bool holdsCursor =
        isBetween(position_.row, anchor_.row, far.row) && isBetween(position_.col, anchor_.col, far.col);
    setRegion(holdsCursor ? nearestCell(anchor_) : position_, far);
}

void Cursor::selectKeepingRegion(Position at) {
    const bool isInside = std::ranges::binary_search(region(), at);
    const auto [anchor, corner] = std::pair(anchor_, corner_);
    select(at);
    if (isInside)
        setRegion(anchor, corner);
}

void Cursor::stretchBy(Direction direction, int step) {
    stretchTo(corner_.moved(direction, step));
}

Position Cursor::nearestCell(Position at) const {
    const Grid& grid = document_.grid();
    return {std::clamp(at.row, 0, grid.height() - 1), std::clamp(at.col, 0, grid.width() - 1)};
}

bool Cursor::canRestOn(Position at) const {
    return document_.mode() == Mode::Edit ? document_.grid().contains(at) : document_.grid().isOpen(at);
}

void Cursor::place(Position at, Direction preferred, std::optional<SlotKey> head) {
    const SlotMap& map = document_.slotMap();
    const bool mustTurn = !map.indexAt(at, preferred) && map.indexAt(at, turned(preferred));
    const Direction direction = mustTurn ? turned(preferred) : preferred;
    if (std::exchange(head_, head) == head && at == position_ && direction == direction_)
        return;
    direction_ = direction;
    if (std::exchange(position_, at) != at)
        dropRegion();
    emit moved();
}

void Cursor::setRegion(Position anchor, Position corner) {
    if (anchor == anchor_ && corner == corner_)
        return;
    anchor_ = anchor;
    corner_ = corner;
    emit regionChanged();
}

void Cursor::goToStart() {
    const std::vector<Slot>& entries = document_.slotMap().all();
    if (entries.empty())
        place({}, Direction::Across);
    else
        select(entries.front());
    dropRegion();
}

void Cursor::followEdit() {
    const Position inside = nearestCell(position_);
    if (canRestOn(inside))
        place(inside, direction_, head_);
    else
        goToStart();
    stretchTo(corner_);
}

} // namespace cwh
