#pragma once

#include "fill/crossings.h"
#include "solving/active_words.h"
#include "solving/clue_answers.h"

#include <vector>

namespace cwh {

/// One word of a search's result. There may be a million, so it is small.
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

/// A setter's crossings must be words that a fill may use. Another setter's grid may hold any word at all.
SearchPlace placeIn(const Grid& grid, const Slot& slot, Layer layer, const ActiveWords& words);

struct SearchRequest {
    Knowledge knowledge;
    Pattern pattern;
    /// Grid forms, which are found like any other but labelled.
    std::vector<std::string> banned;
    /// Absent in a free search.
    std::optional<SearchPlace> place;
    /// Plain text, which ranks the matches; may be empty.
    std::string clue;
    /// Otherwise the search-only tier is only counted.
    bool unfolded = false;
};

struct SearchResult {
    WordList words;
    std::vector<Candidate> candidates;
    /// As it was searched: the clue's enumeration may have narrowed it.
    Pattern pattern;
    /// Nothing matches, so the candidates are the words that are one letter off.
    bool areNearMisses = false;
    /// Present if a clue has ordered the candidates.
    std::optional<ClueAnswers> answers;
    /// How many matches kill a crossing, whether or not they were dropped.
    int killers = 0;
    bool killersDropped = false;
    /// How many matches are of the search-only tier and unlikely, and the row at which they unfold.
    int longShots = 0;
    int firstLongShot = 0;

    /// Whether the candidates have probabilities.
    bool isRanked() const { return answers && answers->isUnderstood(); }
};

/// A pattern's matches, or failing that its near misses. Each stage after
/// the match labels, reorders or drops candidates, and keeps the order of those that it finds equal.
SearchResult searchWords(const SearchRequest& request);

} // namespace cwh
