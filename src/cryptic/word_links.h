#pragma once

#include "cryptic/features.h"
#include "meanings/meanings.h"

#include <string_view>
#include <unordered_map>

namespace cwh::cryptic {

struct LinkedWord {
    /// May be noTerm, for an abbreviation.
    TermId term = noTerm;
    Tally<Likeness> features;
};

/// By grid form. The keys last as long as the Meanings.
using WordLinks = std::unordered_map<std::string_view, LinkedWord>;

/// What the tables and the dictionary link to a word or phrase in grid form, and through which of them. An
/// inflection also gets what its base does, inflected in the same way.
WordLinks linksOf(std::string_view phrase, const Meanings& meanings);

} // namespace cwh::cryptic
