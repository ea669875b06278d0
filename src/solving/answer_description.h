#pragma once

#include "meanings/definitions.h"
#include "meanings/meanings.h"

// What hints say about an answer without giving it away. Clues are plain text.
namespace cwh {

struct DescribedAnswer {
    /// As it is written: "ice cream". Empty if that is not known.
    std::string display;
    std::string gridForm;
    std::string clue;
    /// The clue's own, such as "3,5"; often empty.
    std::string enumeration;
};

/// "a plural noun, two words". Where the clue leaves the sense open, "a noun or a verb, one word". Empty if
/// nothing is known.
std::string describeKind(const DescribedAnswer& answer, const Definitions& definitions,
                         const Meanings& meanings);

struct DescribedMeaning {
    /// Empty if nothing that the dictionary has both fits the clue and adds to it.
    std::string text;
    bool isCue = false;
};

/// The sense, with its synonyms, or the cue that fits the clue best. Forms of the answer are blanked out.
DescribedMeaning describeMeaning(const DescribedAnswer& answer, const Definitions& definitions,
                                 const Meanings& meanings);

} // namespace cwh
