#pragma once

#include "meanings/meanings.h"
#include "words/pattern.h"
#include "words/word_list.h"

namespace cwh {

class ClueEvidence;

struct RankedWord {
    WordId word;
    /// That this is the answer, given that the answer is one of the pattern's matches.
    float probability = 0;
};

/// A clue, read once and then held against any number of words. It owns copies of what it is given.
class ClueRanker {
public:
    /// The clue is plain text. An enumeration at its end gives the answer's length, unless no match has that
    /// length.
    ClueRanker(WordList list, const Meanings& meanings, std::string_view clue);

    /// False for an empty, very long or non-English clue, or without meaning data. The ranking is then the
    /// plain one, by score.
    bool understandsClue() const;
    /// The likeliest matches first. A short ranking of very many passes over obscure words that nothing
    /// ties to the clue.
    std::vector<RankedWord> rank(const Pattern& pattern, const WordFilter& filter, int limit) const;
    /// "synonym of greeting", "completes 'ice ___'"; empty if nothing ties the word to the clue.
    std::string reasonFor(WordId word) const;

private:
    WordList list_;
    std::string clue_;
    /// Null unless the clue is understood.
    std::shared_ptr<const ClueEvidence> evidence_;
};

} // namespace cwh
