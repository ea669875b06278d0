#pragma once

#include "clues/clue_ties.h"
#include "clues/completions.h"
#include "meanings/analysis.h"

namespace cwh {

inline constexpr std::size_t mostWordProbes = 3;

/// Everything that can be computed from a clue alone, before any candidate word is scored.
class ClueEvidence {
public:
    /// How many words will be measured. For thousands, it is faster to compare all senses with the clue at
    /// once.
    enum class Load : std::uint8_t { ManyWords, FewWords };

    ClueEvidence(ClueReading reading, Meanings meanings, const WordList& list, Load load = Load::ManyWords);

    const Meanings& meanings() const { return meanings_; }
    /// Whether the word is worth scoring even when there are very many matches.
    bool isPromising(TermId word) const { return ties_.isClose(word); }
    /// Describes the most informative of the word's `features`; empty if none links it to the clue.
    std::string reason(const Analysis& word, const Features& features) const;

private:
    friend class WordMeasurer;

    float senseCosine(std::uint32_t sense) const {
        if (sense < senseCosines_.size())
            return senseCosines_[sense];
        return probes_.empty() ? 0 : meanings_.senseCosine(sense, probes_.front());
    }
    /// The cue most similar to the clue, among those of the term and its base.
    std::string_view likestCue(TermId id) const;
    /// The ties of a word or of its base, whichever is stronger in `tie`.
    const Ties* strongerTies(TermId id, Feature tie) const;

    ClueReading clue_;
    Meanings meanings_;
    ClueTies ties_;
    Completions completions_;
    /// The whole clue, then its highest-weighted words. Empty if no word has a vector.
    std::vector<Probe> probes_;
    /// The cosine of each sense with the whole clue; empty for few words.
    std::vector<float> senseCosines_;
};

} // namespace cwh
