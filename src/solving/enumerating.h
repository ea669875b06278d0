#pragma once

#include "board/puzzle.h"
#include "solving/knowledge.h"

// Gives clues their enumerations from the dictionary's spellings.
namespace cwh {

/// The setter's choice, if there is one. Otherwise whether most clues have one or, before there are clues,
/// whether the grid is not American.
bool wantsEnumerations(const Puzzle& puzzle);

/// The answer in words: "Tom Sawyer". An enumeration that adds up decides the breaks, and otherwise the
/// dictionary. An unfinished answer is as spell() gives it.
std::string spellingOf(const Puzzle& puzzle, const Answer& answer, const Knowledge& knowledge);

/// Does nothing if the answer is unfinished, or its clue has an enumeration already.
void addEnumeration(Puzzle& puzzle, const Answer& answer, const Knowledge& knowledge);
/// Records the choice, and adds the missing enumerations or removes those that could be added again.
void setEnumerated(Puzzle& puzzle, bool wanted, const Knowledge& knowledge);

} // namespace cwh
