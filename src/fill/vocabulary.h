#pragma once

#include "fill/fill.h"

#include <map>

namespace cwh {

/// The words of one length that a fill may use.
struct Shelf {
    const LengthIndex* index = nullptr;
    /// Cut short after its last word, which makes a search with a score floor faster.
    WordBits allowed;
    int count = 0;
};

/// A word list made ready for filling, for the lengths that a grid has.
class Vocabulary {
public:
    Vocabulary(const FillWords& words, const std::vector<int>& lengths);

    const WordList& list() const { return list_; }
    const Shelf& shelf(int length) const { return shelves_.at(length); }
    int score(int length, int word) const { return shelf(length).index->scores[word]; }
    /// How far a score falls short, from about 0 for the list's best to about 1 for its worst. It lets the
    /// same tuning serve lists scored from 1 to 5 and from 0 to 100.
    float shortfall(int score) const;
    /// What a fill is charged for an entry. Near the bottom of the list it grows so steeply that no gain in
    /// the mean pays for a bad entry. Near the top it goes by length, since a long entry is the one to be
    /// lively.
    int cost(int length, int score) const;

private:
    WordList list_;
    std::map<int, Shelf> shelves_;
    double bestScore_ = 0;
    double spread_ = 1;
};

} // namespace cwh
