#pragma once

#include "fill/trial_filler.h"
#include "layout/block_annealer.h"

namespace cwh {

/// The rules for one draft; absent if this draw was no good. Called on several threads at once.
using RulesSource = std::function<std::optional<BlockRules>(Random&)>;

struct PatternSearch {
    RulesSource rules;
    FillWords words;
    int threads = 1;
    std::uint64_t seed = 0;
    /// How many drafts compete for the first fill. More take longer, and give a handsomer grid.
    int firstDrafts = 16;
    /// A thread gives up after this many drafts, or this many in a row that come to nothing.
    int mostDrafts = INT_MAX;
    int mostMisses = INT_MAX;
};

/// A pattern with the setter's letters, and a fill that proves it.
struct ProvenPattern {
    Grid pattern;
    Filled fill;
    /// Those that the fill was made from.
    FillWords words;
};

/// Each thread drafts patterns, and gives the most promising ones a short fill, until one succeeds.
std::optional<ProvenPattern> findPattern(const PatternSearch& search, const Deadline& deadline);

/// Spends most of the time on cleanWords(), and the rest on all the words.
std::optional<ProvenPattern> findCleanestPattern(const PatternSearch& search, const Deadline& deadline);

/// The words without those that a solver would object to. Absent if that leaves out none, or if the list has
/// too few such words, as one that is scored from 1 to 5 has.
std::optional<FillWords> cleanWords(FillWords words);

} // namespace cwh
