#pragma once

#include "cryptic/anagrams/phrase_anagrams.h"
#include "fill/crossings.h"
#include "solving/active_words.h"
#include "solving/clue_answers.h"
#include "solving/rebus.h"

#include <stop_token>
#include <vector>

namespace cwh {

/// One word of a search result. Kept small, since there may be a million.
struct Candidate {
    WordId word;
    /// In a near miss, the position of the letter that differs from the pattern.
    std::int8_t doubt = -1;
    /// The probability that it answers the clue. It is 0 where there is no clue.
    std::uint8_t percent = 0;
    /// It would leave a crossing entry with no match.
    bool killsCrossing = false;
    bool banned = false;
    /// Set after the search, if at all.
    Prospect prospect = Prospect::Unknown;
};

/// The answer whose pattern is searched for.
struct SearchPlace {
    Grid grid;
    Answer answer;
    Layer layer = Layer::Answers;
    /// The words allowed in the crossings. Its list must be the one that is searched.
    FillWords words;
    /// If false, the matches that kill a crossing are listed last.
    bool dropKillers = false;
};

/// When constructing, crossings must be words that a fill may use. When solving, they may be any word.
SearchPlace placeIn(const Grid& grid, const Answer& answer, Layer layer, const ActiveWords& words);

struct SearchRequest {
    Knowledge knowledge;
    Pattern pattern;
    /// Grid forms that are still listed, but labelled as banned.
    std::vector<std::string> banned;
    /// Absent in a free search.
    std::optional<SearchPlace> place;
    /// Plain text, which ranks the matches; may be empty.
    std::string clue;
    ClueOrigin origin = ClueOrigin::Puzzle;
    /// If false, unlikely search-only matches are counted but not listed.
    bool unfolded = false;
    /// Lists only the clue's likeliest answers, rather than every match.
    bool onlyAnswers = false;
    /// Also tries the clue's longer answers, with several letters in one cell.
    bool seeksRebus = false;
    /// For an anagram, also combines words into phrases.
    bool seeksPhrases = false;
};

struct SearchResult {
    static constexpr int mostPhrases = 100;

    WordList words;
    std::vector<Candidate> candidates;
    /// The pattern actually searched; the clue's enumeration may have narrowed it.
    Pattern pattern;
    /// The total of the clue's enumeration, if the pattern does not allow it.
    std::optional<int> strayLength;
    /// Nothing matches, so the candidates are the words that are one letter off.
    bool areNearMisses = false;
    /// Present if a clue has ordered the candidates.
    std::optional<ClueAnswers> answers;
    /// How many matches kill a crossing, whether or not they were dropped.
    int killers = 0;
    bool killersDropped = false;
    /// The number of unlikely search-only matches, and the row at which they appear when unfolded.
    int longShots = 0;
    int firstLongShot = 0;
    /// More words match, but only the likeliest were asked for.
    bool isShortlist = false;
    /// If present, its word is the first candidate, and is not a match.
    std::optional<Rebus> rebus;
    /// The likeliest anagrams that are not entries of the list. They follow the candidates.
    std::vector<PhraseAnagram> phrases;

    /// How many of the candidates fit the pattern.
    int fitting() const { return areNearMisses ? 0 : static_cast<int>(candidates.size()) - (rebus ? 1 : 0); }
    /// Whether the candidates have probabilities.
    bool isRanked() const { return answers && answers->isUnderstood(); }
};

/// A pattern's matches or, if there are none, its near misses. Later stages label, reorder or drop
/// candidates; every reordering is stable.
SearchResult searchWords(const SearchRequest& request, const std::stop_token& stop = {});

} // namespace cwh
