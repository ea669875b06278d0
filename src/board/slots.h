#pragma once

#include "board/grid.h"

#include <array>
#include <optional>

namespace cwh {

/// Identifies a slot in a way that survives renumbering.
struct SlotKey {
    Direction direction = Direction::Across;
    Position start;
    bool operator==(const SlotKey&) const = default;
    auto operator<=>(const SlotKey&) const = default; // NOLINT(modernize-use-nullptr): false alarm
};

/// A run of two or more open cells: the place of one entry.
struct Slot {
    Position start;
    Direction direction = Direction::Across;
    int length = 0;
    int number = 0;

    SlotKey key() const { return {direction, start}; }
    Position cell(int offset) const { return start.moved(direction, offset); }
    std::vector<Position> cells() const;
    /// The inverse of cell(), for a position inside the slot.
    int offsetOf(Position at) const { return at.row - start.row + at.col - start.col; }
    bool contains(Position at) const;
    /// "2 Across".
    std::string name() const;
    bool operator==(const Slot&) const = default;
};

/// A grid's slots with standard numbering: all across, then all down, each by number.
class SlotMap {
public:
    explicit SlotMap(const Grid& grid);

    const std::vector<Slot>& all() const { return slots_; }
    /// The index in all() of the slot through a cell.
    std::optional<int> indexAt(Position at, Direction direction) const;
    std::optional<Slot> slotAt(Position at, Direction direction) const;
    /// None unless a slot starts exactly there.
    std::optional<Slot> find(SlotKey key) const;
    /// 0 where no slot starts.
    int numberAt(Position at) const;

private:
    int width_;
    int height_;
    std::vector<Slot> slots_;
    std::vector<std::array<int, 2>> indexByCell_;
};

/// Whether every cell of the slot has text on this layer.
bool isFull(const Grid& grid, const Slot& slot, Layer layer);
/// The cells' text concatenated, with `?` for an empty cell: "?E??O".
std::string spell(const Grid& grid, const Slot& slot, Layer layer);
/// As spell(), but safe to parse as a pattern: a digit is written `[2]`, any other symbol `?`.
std::string slotPattern(const Grid& grid, const Slot& slot, Layer layer);
/// Converts the result of spell() to a pattern, as slotPattern() does.
std::string literalPattern(std::string_view spelling);

/// Splits a word in grid form into the text of each cell; none if its length is wrong. A rebus on the layer,
/// or failing that in the answers, takes as many letters as it already has.
std::optional<std::vector<std::string>> spread(const Grid& grid, const Slot& slot, std::string_view word,
                                               Layer layer);
/// Whether text holds `?`, `*` or `_`, and so is a pattern rather than a word.
bool hasBlanks(std::string_view text);

} // namespace cwh
