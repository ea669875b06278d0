#pragma once

#include "clues/definitions.h"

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
std::string describeKind(const DescribedAnswer& answer, const Definitions& definitions);

/// The sense nearest the clue, and its synonyms. Words akin to the answer are blanked out of the one and left
/// out of the other. Empty if there is no sense.
std::string describeMeaning(const DescribedAnswer& answer, const Definitions& definitions);

} // namespace cwh
