#include "model/cursor.h"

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

bool Cursor::advance(int step) {
    const auto entry = slot();
    const Position next = position_.moved(direction_, step);
    if (!entry || !entry->contains(next))
        return false;
    place(next, direction_);
    return true;
}

void Cursor::goToEntry(int step, bool skipFull) {
    const std::vector<Slot>& entries = document_.slotMap().all();
    const int count = static_cast<int>(entries.size());
    if (count == 0)
        return;
    const int from = document_.slotMap().indexAt(position_, direction_).value_or(step > 0 ? -1 : 0);
    const auto ahead = [&](int distance) { return entries[(from + step * distance + 2 * count) % count]; };
    for (int distance = 1; skipFull && distance <= count; ++distance) {
        if (!isFull(document_.grid(), ahead(distance), document_.layer())) {
            select(ahead(distance));
            return;
        }
    }
    select(ahead(1));
}

bool Cursor::canRestOn(Position at) const {
    return document_.mode() == Mode::Edit ? document_.grid().contains(at) : document_.grid().isOpen(at);
}

void Cursor::place(Position at, Direction preferred) {
    const SlotMap& map = document_.slotMap();
    const bool mustTurn = !map.indexAt(at, preferred) && map.indexAt(at, turned(preferred));
    const Direction direction = mustTurn ? turned(preferred) : preferred;
    if (at == position_ && direction == direction_)
        return;
    position_ = at;
    direction_ = direction;
    emit moved();
}

void Cursor::goToStart() {
    const std::vector<Slot>& entries = document_.slotMap().all();
    if (entries.empty())
        place({}, Direction::Across);
    else
        select(entries.front());
}

void Cursor::followEdit() {
    const Grid& grid = document_.grid();
    const Position inside{std::min(position_.row, grid.height() - 1),
                          std::min(position_.col, grid.width() - 1)};
    if (canRestOn(inside))
        place(inside, direction_);
    else
        goToStart();
}

} // namespace cwh
