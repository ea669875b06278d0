#pragma once

#include "words/length_index.h"
#include "words/pattern.h"

#include <vector>

namespace cwh {

/// An anagram in the symbols of one list.
class Rack {
public:
    Rack(const Anagram& anagram, const Alphabet& alphabet);

    /// The tiles, sorted, excluding blanks and letters outside the list's alphabet.
    const std::vector<Symbol>& tiles() const { return tiles_; }
    /// Keeps the `words` that fit. The caller must ensure that their length does.
    void keepMatches(WordBitsRef words, const LengthIndex& index) const;

private:
    std::vector<Symbol> tiles_;
    Anagram::Kind kind_;
    int letters_;
    int blanks_;
};

} // namespace cwh
