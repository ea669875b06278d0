#pragma once

#include "words/alphabet.h"
#include "words/pattern.h"

#include <array>
#include <cstdint>
#include <span>
#include <vector>

namespace cwh {

/// What a pattern's known letters and enumeration allow in a phrase of at most 64 letters.
class PhraseShape {
public:
    /// The pattern and the alphabet must outlive it.
    PhraseShape(const Pattern& pattern, const Alphabet& alphabet, int length);

    /// Bit n is set if the word may start after n letters.
    std::uint64_t startsOf(std::span<const Symbol> word) const;
    /// Whether a phrase needs admits() too, since the pattern has digits, or letters between stars.
    bool hasLooseRules() const { return hasLooseRules_; }
    /// Adds the steps that it takes to `work`. It gives up, with false, on a pattern that needs very many.
    bool admits(std::span<const Symbol> phrase, std::int64_t& work) const;

private:
    /// The letter that each digit stands for, or 0.
    using Digits = std::array<char32_t, 10>;
    /// How far a match has come.
    struct Progress {
        std::size_t sequence = 0;
        std::size_t segment = 0;
        std::size_t letter = 0;
        Digits digits{};
    };

    void restrict(const std::vector<PatternCell>& cells, int start);
    bool matchesFrom(std::span<const Symbol> phrase, const Progress& progress, int& stepsLeft) const;
    bool fitsAt(const std::vector<PatternCell>& cells, std::span<const Symbol> letters, Digits& digits) const;

    const Pattern& pattern_;
    const Alphabet& alphabet_;
    /// For each symbol, the positions at which it may stand.
    std::vector<std::uint64_t> places_;
    /// For each length, the positions at which such a word may start.
    std::vector<std::uint64_t> starts_;
    bool hasLooseRules_ = false;
};

} // namespace cwh
