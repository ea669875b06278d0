#pragma once

#include "board/puzzle.h"

#include <string_view>

namespace cwh {

/// A number in a clue that names an entry.
struct Reference {
    /// Where its digits are, in bytes.
    std::size_t offset = 0;
    std::size_t size = 0;
    /// Two if the number has no direction, and starts both an across and a down entry.
    std::vector<Slot> named;
};

/// In marked-up text: "17-Across", "3- and 9-Down", "12D", or "See 5".
std::vector<Reference> referencesIn(std::string_view markup, const SlotMap& map);
std::vector<Slot> referencedSlots(std::string_view markup, const SlotMap& map);
/// The references that name no entry, as "17 Across". One whose entry an edit removed reads "? Across".
std::vector<std::string> deadReferences(std::string_view markup, const SlotMap& map);
/// Whether a clue says no more than "See 5" or "See 1 and 9 Down".
bool isPointer(std::string_view markup);

/// The entries that a slot's clue refers to, and those whose clues refer to it.
std::vector<Slot> relatedSlots(const Puzzle& puzzle, const SlotMap& map, const Slot& slot);

/// Reads a list such as "5, 9 down, 12a". A number alone means the `usual` direction, if there is such an
/// entry. Throws if anything in it is not an entry.
std::vector<Slot> slotsListed(std::string_view text, const SlotMap& map, Direction usual);

} // namespace cwh
