#pragma once

#include "clues/clue_ties.h"
#include "clues/completions.h"
#include "meanings/analysis.h"

namespace cwh {

inline constexpr std::size_t mostWordProbes = 3;

/// All that can be worked out from a clue before any word is held against it.
class ClueEvidence {
public:
    ClueEvidence(ClueReading reading, Meanings meanings, const WordList& list);

    const Meanings& meanings() const { return meanings_; }
    /// Whether the word is worth weighing even among very many.
    bool isPromising(TermId word) const { return ties_.isClose(word); }
    /// In words, the most telling of the word's `features`; empty if none ties it to the clue.
    std::string reason(const Analysis& word, const Features& features) const;

private:
    friend class WordMeasurer;

    /// Of the term's own cues and its base's, the one most like the clue.
    std::string_view likestCue(TermId id) const;
    /// The ties of a word or of its base, whichever has more of this one.
    const Ties* strongerTies(TermId id, Feature tie) const;

    ClueReading clue_;
    Meanings meanings_;
    ClueTies ties_;
    Completions completions_;
    /// The whole clue, and then its weightiest words. Empty if none has a vector.
    std::vector<Probe> probes_;
    /// The cosine of each sense with the whole clue.
    std::vector<float> senseCosines_;
};

} // namespace cwh
