#pragma once

#include "board/puzzle.h"

#include <string_view>

namespace cwh {

/// The entries that a plain-text clue refers to: "17-Across", "3- and 9-Down", "12D", or "See 5".
std::vector<Slot> referencedSlots(std::string_view clue, const SlotMap& map);

/// The entries that a slot's clue refers to, and those whose clues refer to it.
std::vector<Slot> relatedSlots(const Puzzle& puzzle, const SlotMap& map, const Slot& slot);

} // namespace cwh
