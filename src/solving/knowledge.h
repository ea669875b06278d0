#pragma once

#include "meanings/definitions.h"
#include "meanings/meanings.h"
#include "recall/past_clues.h"
#include "solving/clue_style.h"
#include "words/word_list.h"

namespace cwh {

/// The data that searches, hints and board solving use. Any part may be empty.
struct Knowledge {
    WordList words;
    WordFilter filter;
    Definitions definitions;
    Meanings meanings;
    PastClues pastClues;
    ClueStyle style = ClueStyle::Plain;
};

} // namespace cwh
