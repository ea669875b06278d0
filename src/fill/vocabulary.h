#pragma once

#include "fill/fill.h"

#include <map>

namespace cwh {

/// The words of one length that a fill may use.
struct Shelf {
    const LengthIndex* index = nullptr;
    /// Truncated after its last word, which speeds up a search with a score floor.
    WordBits allowed;
    int count = 0;
};

/// A word list prepared for filling, for the lengths that a grid has.
class Vocabulary {
public:
    Vocabulary(const FillWords& words, const std::vector<int>& lengths);
    /// For every length in the list.
    explicit Vocabulary(const FillWords& words);

    const WordList& list() const { return list_; }
    const Shelf& shelf(int length) const { return shelves_.at(length); }
    int score(int length, int word) const { return shelf(length).index->scores[word]; }
    /// A score's normalised distance from the best: about 0 for the list's best, about 1 for its worst. It
    /// lets the same tuning work for lists scored from 1 to 5 and from 0 to 100.
    float shortfall(int score) const;
    /// An entry's contribution to the cost of a fill. Near the bottom of the list it grows so steeply that no
    /// gain in the mean makes up for a bad entry. Near the top it scales with length, since quality matters
    /// most in long entries.
    int cost(int length, int score) const;

private:
    WordList list_;
    std::map<int, Shelf> shelves_;
    double bestScore_ = 0;
    double spread_ = 1;
};

} // namespace cwh
