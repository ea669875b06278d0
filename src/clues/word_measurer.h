#pragma once

#include "clues/clue_evidence.h"
#include "clues/cue_matcher.h"

namespace cwh {

/// Computes the Features of words for a clue. It caches cosines, so each thread needs its own. The evidence
/// and the list must outlive it.
class WordMeasurer {
public:
    WordMeasurer(const ClueEvidence& evidence, const WordList& list);

    Features measure(WordId id, const Analysis& word, int score);

    /// Prefetches the data of two upcoming words, since memory latency dominates the running time.
    void expect(const Analysis& later, const Analysis& soon) const;

private:
    /// The cosines of a term's vector with the clue's.
    struct Nearness {
        float clue = 0;
        float farthestWord = 0;
    };

    Nearness nearnessOf(TermId id);
    float senseNearnessOf(TermId id) const;
    void measureTies(Features& features, const Analysis& word, const Term& term) const;
    void measureCues(Features& features, const Analysis& word, const Term& term);
    void measureEnumeration(Features& features, WordId id, const Analysis& word) const;
    void measureBlank(Features& features, const Analysis& word) const;
    void measureVectors(Features& features, const Analysis& word, const Term& term);
    void measureForm(Features& features, const Analysis& word, const Term& term) const;
    /// Fills in the Features that are products of others.
    void combine(Features& features) const;
    bool repeatsClue(TermId id) const;
    bool sharesRoot(WordId id) const;
    bool joins(WordId id) const;

    const ClueEvidence& evidence_;
    const ClueReading& clue_;
    const Meanings& meanings_;
    const WordList& list_;
    CueMatcher cues_;
    /// For each term with a vector, its 1-based index in `nearness_`; 0 until it is computed.
    std::vector<std::uint32_t> places_;
    std::vector<Nearness> nearness_;
    /// For each term, whether it is a word of the clue or the base of one.
    std::vector<bool> inClue_;
};

} // namespace cwh
