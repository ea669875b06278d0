#pragma once

#include "meanings/meanings.h"

#include <span>
#include <unordered_map>
#include <vector>

// How unlikely words are, alone and in a row. A cost of 1 is roughly a factor of ten.
namespace cwh {

/// The term may be noTerm, which leaves only the score to go by.
float costOfWord(const Meanings& meanings, TermId term, int score);
/// The same for an entry that is the whole phrase.
float costOfEntry(const Meanings& meanings, TermId term, int score);

/// What the order of a phrase's words adds to their costs. It is negative for words that go together.
class OrderCosts {
public:
    /// Prepares for phrases of these terms. The meanings must outlive it.
    OrderCosts(const Meanings& meanings, std::span<const TermId> terms);

    float ofPair(TermId first, TermId second) const;
    float ofTriple(TermId first, TermId middle, TermId last) const;
    float ofEnding(TermId last) const;

private:
    const Meanings& meanings_;
    /// For each term, its links to the others, sorted by target.
    std::unordered_map<TermId, std::vector<Link>> following_;
    std::vector<TermId> openEndings_;
};

} // namespace cwh
