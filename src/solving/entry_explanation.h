#pragma once

#include "base/language.h"
#include "cryptic/parse.h"
#include "solving/knowledge.h"

namespace cwh {

/// Why some letters answer a clue, as far as is known.
struct EntryExplanation {
    int length = 0;
    bool isListed = false;
    /// Present if the clue was read as a cryptic one.
    std::optional<Parse> parse;
    /// Otherwise, what ties the word to the clue; often empty.
    std::string reason;
    /// The sense or cue that best fits the definition; may be empty.
    std::string meaning;
    /// The total of the clue's enumeration, if that is not the number of letters.
    std::optional<int> strayLength;
};

/// The clue is plain text, and the letters are in grid form. They need not be a listed word.
EntryExplanation explainEntry(const Knowledge& knowledge, std::string_view clue, std::string_view letters,
                              const Language& language);

} // namespace cwh
