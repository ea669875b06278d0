#pragma once

#include "meanings/definitions.h"
#include "meanings/meanings.h"
#include "words/word_list.h"

namespace cwh {

/// What searches, hints and board solving draw on. Any part may be empty.
struct Knowledge {
    WordList words;
    WordFilter filter;
    Definitions definitions;
    Meanings meanings;
};

} // namespace cwh
