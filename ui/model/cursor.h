#pragma once

#include "model/document.h"

namespace cwh {

/// The selected cell and direction. It stays on the grid, and off the blocks in Solve mode.
class Cursor : public QObject {
    Q_OBJECT

public:
    explicit Cursor(const Document& document);

    Position position() const { return position_; }
    Direction direction() const { return direction_; }
    std::optional<Slot> slot() const { return document_.slotMap().slotAt(position_, direction_); }
    /// The whole answer that the slot is part of.
    std::optional<Answer> answer() const;

    /// Switches direction if the cell is only in a slot of the other direction.
    void select(Position at);
    /// Goes to the slot's first cell.
    void select(const Slot& slot);
    void turn();
    /// Handles an arrow key: switches to `direction` if the cell has an entry that way, otherwise moves.
    void steer(Direction direction, int step);
    /// Moves within the answer, from one linked part into the next; false at its end.
    bool advance(int step);
    /// The cursor's index in the answer's steps; 0 if there is no answer.
    int offset() const;
    void goToEntry(int step, bool skipFull);

    /// The selected rectangle, row by row, which holds the cursor. Empty unless it has several cells.
    std::vector<Position> region() const;
    /// The corner of the region that stretching moves.
    Position corner() const { return corner_; }
    /// Puts the region's far corner on the cell nearest to `corner`.
    void stretchTo(Position corner);
    void stretchBy(Direction direction, int step);
    /// As select(), but keeps the region if the cell is in it.
    void selectKeepingRegion(Position at);
    /// Any other move of the cursor does this too.
    void dropRegion() { setRegion(position_, position_); }

signals:
    void moved();
    void regionChanged();

private:
    Position nearestCell(Position at) const;
    bool canRestOn(Position at) const;
    void place(Position at, Direction preferred, std::optional<SlotKey> head = {});
    void setRegion(Position anchor, Position corner);
    void goToStart();
    void followEdit();

    const Document& document_;
    Position position_;
    /// Opposite corners of the region.
    Position anchor_;
    Position corner_;
    Direction direction_ = Direction::Across;
    /// The head of the answer along which the cursor came here, since a slot may be part of several.
    std::optional<SlotKey> head_;
};

} // namespace cwh
