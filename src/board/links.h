#pragma once

#include "board/puzzle.h"

// A clue's `continued` links further slots to its own. Parts that an edit has removed are passed over.
namespace cwh {

/// The answer to the slot's own clue.
Answer answerFrom(const Puzzle& puzzle, const SlotMap& map, const Slot& head);
/// The answer that a solver means by this slot: a linked one that runs through it, unless it has a real clue.
Answer answerAt(const Puzzle& puzzle, const SlotMap& map, const Slot& slot);
/// Every result of answerAt(), once, in the order of their heads.
std::vector<Answer> allAnswers(const Puzzle& puzzle, const SlotMap& map);

/// Makes the head's answer run on through `parts`; with none, it stands alone again. A part with no clue of
/// its own, or only a draft, gets one that points to the head, and loses it when unlinked.
void linkAnswer(Puzzle& puzzle, const Slot& head, const std::vector<Slot>& parts);
/// "See 1 Across".
Clue pointerTo(const Slot& head);

} // namespace cwh
