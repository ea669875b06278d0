#pragma once

#include "clues/ranking.h"
#include "cryptic/parse.h"

namespace cwh {

/// Reads a cryptic clue once, then ranks and explains any number of words. It keeps copies of its arguments.
/// Copies share the reading, and any thread may use it.
class CrypticRanker {
public:
    /// The clue is plain text, with or without an enumeration.
    CrypticRanker(WordList list, const Meanings& meanings, std::string_view clue);

    /// False for an empty, very long or non-English clue, or without data. It then ranks as a ClueRanker
    /// does, and finds no parse.
    bool understandsClue() const;
    /// The likeliest matches first, by definition and wordplay together. An enumeration narrows the pattern,
    /// unless no match has that length.
    std::vector<RankedWord> rank(const Pattern& pattern, const WordFilter& filter, int limit) const;
    /// The best account of any grid form, listed or not. It takes about a millisecond.
    Parse parse(std::string_view answer) const;

private:
    class SharedReading;

    WordList list_;
    Meanings meanings_;
    std::string clue_;
    /// Null unless the clue is understood.
    std::shared_ptr<SharedReading> reading_;
};

} // namespace cwh
