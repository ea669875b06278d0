#pragma once

#include "meanings/meanings.h"
#include "words/matcher.h"

namespace cwh {

class ClueEvidence;

struct RankedWord {
    WordId word;
    /// The probability that this is the answer, given that the answer is one of the pattern's matches.
    float probability = 0;
};

/// Parses a clue once, then ranks any number of words against it. It keeps copies of its arguments.
class ClueRanker {
public:
    /// The clue is plain text. An enumeration at its end gives the answer's length, unless no match has that
    /// length.
    ClueRanker(WordList list, const Meanings& meanings, std::string_view clue);

    /// False for an empty, very long or non-English clue, or without meaning data. Words are then ranked by
    /// score.
    bool understandsClue() const;
    /// The likeliest matches first. With a small limit and very many matches, it skips obscure words that
    /// have no strong tie to the clue.
    std::vector<RankedWord> rank(const Pattern& pattern, const WordFilter& filter, int limit) const;
    /// Those of the `wanted` matches that are not among the likeliest follow them.
    std::vector<RankedWord> rank(std::span<const MatchesOfLength> matches, int limit,
                                 std::span<const WordId> wanted) const;
    /// "synonym of greeting", "completes 'ice ___'"; empty if nothing ties the word to the clue.
    std::string reasonFor(WordId word) const;

private:
    WordList list_;
    std::string clue_;
    /// Null unless the clue is understood.
    std::shared_ptr<const ClueEvidence> evidence_;
};

} // namespace cwh
