#pragma once

#include "clues/clue_reading.h"

namespace cwh {

/// How well one cue matches a clue. Each value is from 0 to 1.
struct CueFit {
    /// The share of the clue whose words are in the cue, in any inflection.
    float ofClue = 0;
    /// The share of the cue whose words are in the clue.
    float ofCue = 0;
    /// The same two, but each word counts by its similarity to the closest word of the other text.
    float likeClue = 0;
    float likeCue = 0;
    /// The cosine of the two texts' vectors.
    float cosine = 0;
    /// Up to 0.5 for each side on which the cue's gap has the same neighbour as the clue's blank.
    float gap = 0;

    float likeness() const { return likeClue * likeCue; }
};

/// How well all the cues of an entry match a clue.
struct CuesFit {
    /// The maximum of each value.
    CueFit best;
    /// The maximum ofClue × ofCue, the maximum likeness(), and the index of the cue with that likeness.
    float overlap = 0;
    float likeness = 0;
    int likest = 0;
    /// The sum of the cubes of likeness(), which roughly counts the cues that are like the clue.
    float support = 0;
    float meanCosine = 0;
    /// As in CueFit, treating all the cues as one text.
    float ofClue = 0;
    float likeClue = 0;
    /// The cues' similarity to the clue's least matched word, and to its head word.
    float leastLike = 0;
    float likeHead = 0;
    /// The sum of Term::rarityInCues() over the words in common.
    float rarity = 0;
};

/// Aligns the words of cues with those of a clue, by stem and by vector. It caches results per word, so each
/// thread needs its own. The clue and the meanings must outlive it.
class CueMatcher {
public:
    CueMatcher(const ClueReading& clue, const Meanings& meanings);

    CuesFit fit(PackedArray<CueWord> cues);

private:
    static constexpr std::size_t mostKeys = 8;
    /// A value for each of the clue's highest-weighted words.
    using ByKey = std::array<float, mostKeys>;

    struct Likeness {
        /// 1 for the same stem, and otherwise less.
        ByKey toKeys{};
        float greatest = 0;
        float cosineWithClue = 0;
    };

    const Likeness& likenessOf(TermId id);
    float gapFit(const CueWord& word) const;

    const ClueReading& clue_;
    const Meanings& meanings_;
    std::vector<TermId> stems_;
    std::vector<Probe> probes_;
    ByKey shares_{};
    ByKey rarities_{};
    /// Each key's coefficient in the clue's unit vector.
    ByKey pulls_{};
    /// For each term, its index in `known_`. Index 0 is reserved for no term.
    std::vector<std::uint32_t> places_;
    std::vector<Likeness> known_{1};
};

} // namespace cwh
