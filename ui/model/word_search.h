#pragma once

#include "clues/ranking.h"
#include "cryptic/wordplay.h"
#include "fill/crossings.h"

#include <QString>

#include <vector>

namespace cwh {

/// A row of the solver panel. There may be a million, so it is small.
struct Candidate {
    WordId word;
    /// In a near miss, the position of the letter that differs from the pattern.
    std::int8_t doubt = -1;
    /// The probability that it answers the clue. It is 0 where there is no clue.
    std::uint8_t percent = 0;
    /// It would leave a crossing entry with no match.
    bool killsCrossing = false;
    bool banned = false;
    /// Learnt after the search, if at all.
    Prospect prospect = Prospect::Unknown;
};

/// The slot whose pattern is searched for.
struct SearchPlace {
    Grid grid;
    Slot slot;
    Layer layer = Layer::Answers;
    /// What the crossings may be. Its list is the one that is searched.
    FillWords words;
    /// Otherwise the matches that kill a crossing come last.
    bool dropKillers = false;
};

struct SearchRequest {
    WordList words;
    WordFilter filter;
    std::string pattern;
    /// Grid forms, which are found like any other but labelled.
    std::vector<std::string> banned;
    /// Absent in a free search.
    std::optional<SearchPlace> place;
    /// Plain text, which ranks the matches; may be empty.
    std::string clue;
    Meanings meanings;
    /// Otherwise the search-only tier is only counted.
    bool unfolded = false;
};

struct SearchResult {
    WordList words;
    std::vector<Candidate> candidates;
    /// Present if the clue was understood, and so has ranked the candidates.
    std::optional<ClueRanker> ranker;
    std::vector<Wordplay> wordplay;
    /// How many matches kill a crossing, whether or not they were dropped.
    int killers = 0;
    /// How many matches are of the search-only tier and unlikely, and the row at which they unfold.
    int longShots = 0;
    int firstLongShot = 0;
    /// The pattern in plain words, with the count.
    QString echo;
    /// Set, with nothing else, if the pattern is malformed.
    QString error;
};

/// What the solver panel shows for a pattern: its matches, or failing that its near misses. Each stage after
/// the match labels, reorders or drops candidates, and keeps the order of those that it finds equal.
SearchResult searchWords(const SearchRequest& request);

} // namespace cwh
