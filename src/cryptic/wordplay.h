#pragma once

#include "meanings/meanings.h"
#include "words/pattern.h"
#include "words/word_list.h"

namespace cwh {

struct LetterPlay {
    WordId word;
    /// "anagram of 'silent'", "hidden in 'shell oil'".
    std::string reason;
};

/// For a clue that is not known to be cryptic: the matches that are anagrams of, or hidden in, words beside
/// an indicator, best first. The clue is plain text.
std::vector<LetterPlay> findWordplay(const WordList& list, const Meanings& meanings, std::string_view clue,
                                     const Pattern& pattern, const WordFilter& filter);

} // namespace cwh
