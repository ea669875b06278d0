#pragma once

#include "meanings/meanings.h"
#include "words/pattern.h"
#include "words/word_list.h"

#include <optional>
#include <stop_token>
#include <string>
#include <string_view>
#include <vector>

namespace cwh {

struct PhraseAnagram {
    /// As people write it: "twelve plus one".
    std::string display;
    /// The grid form: "TWELVEPLUSONE".
    std::string letters;
    /// Present if the whole is an entry of the list.
    std::optional<WordId> entry{};
    bool operator==(const PhraseAnagram&) const = default;
};

/// The pattern `/letters` for any text, of which only the letters and digits count.
Pattern anagramPattern(std::string_view text, const Language& language = {});

/// Whether the pattern has one anagram, with no blank or star. Other patterns have no phrases.
bool asksForPhrases(const Pattern& pattern);

/// The entries, and the phrases of up to four of the list's words, that match the pattern, likeliest first.
/// An enumeration may ask for up to six words. Each set of words comes once, in the most natural order that
/// fits. The pattern's own letters, cut into words and shuffled, are left out.
///
/// `meanings` may be empty. The work is bounded, so many letters give only phrases of commoner words. A
/// search that is stopped returns nothing.
std::vector<PhraseAnagram> phraseAnagrams(const WordList& list, const Meanings& meanings,
                                          const Pattern& pattern, const WordFilter& filter, int limit,
                                          const std::stop_token& stop = {});

} // namespace cwh
