#pragma once

#include "words/pattern.h"
#include "words/word_list.h"

namespace cwh {

struct LetterPlay {
    WordId word;
    /// "anagram of 'silent'", "hidden in 'shell oil'".
    std::string reason;
};

/// For cryptic clues: the matches that are anagrams of, or hidden in, a run of the clue's words, best first.
/// The clue is plain text.
std::vector<LetterPlay> findWordplay(const WordList& list, std::string_view clue, const Pattern& pattern,
                                     const WordFilter& filter);

} // namespace cwh
