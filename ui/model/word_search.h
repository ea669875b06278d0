#pragma once

#include "words/word_list.h"

#include <QString>

#include <vector>

namespace cwh {

/// A row of the solver panel. There may be a million, so it is small.
struct Candidate {
    WordId word;
    /// In a near miss, the position of the letter that differs from the pattern.
    std::int8_t doubt = -1;
};

struct SearchRequest {
    WordList words;
    WordFilter filter;
    std::string pattern;
};

struct SearchResult {
    WordList words;
    std::vector<Candidate> candidates;
    /// The pattern in plain words, with the count.
    QString echo;
    /// Set, with nothing else, if the pattern is malformed.
    QString error;
};

/// What the solver panel shows for a pattern: its matches, or failing that its near misses.
SearchResult searchWords(const SearchRequest& request);

} // namespace cwh
