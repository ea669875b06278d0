#pragma once

#include <array>
#include <cstdint>

namespace cwh {

/// The features of a word for a given clue. After a change here, run dictionaries/fit_weights.py.
enum class Feature : std::uint8_t {
    // Ties to a clue that is one term. An inflection shares these, and the next group, with its base.
    Synonym,
    Related,
    Thesaurus,
    SharedThesaurus,
    CueSynonym,
    SharedCueSynonym,
    // Ties to the words of a clue.
    SynonymOfWord,
    KindOfWord,
    RelatedToWord,
    ThesaurusOfWord,
    Opposite,
    Definition,
    FullDefinition,
    InDefinitionOfWord,
    InCueOfWord,
    WordInCues,
    ShareTied,
    // Ties through n-grams.
    Collocation,
    GoesWithName,
    FollowsInBlank,
    PrecedesInBlank,
    // The rest are computed for each candidate word. N-grams:
    FitsBothSides,
    CompletesTriple,
    Joins,
    CompletesPhrase,
    CompletesWholePhrase,
    // The word's cues, or its base's; see CuesFit:
    CuesRead,
    CueCoversClue,
    CueInClue,
    CueLikeClue,
    CueLikeCue,
    CueOverlap,
    CueIsClue,
    CueLikeness,
    CueNear,
    CueVeryNear,
    CueGap,
    CuesNear,
    CuesCoverClue,
    CuesLikeClue,
    CuesLeastLike,
    CuesLikeHead,
    CuesRarity,
    CuesWithUnwantedEnding,
    CuesOfOneWord,
    CuesOfName,
    CuedAndNear,
    CuedAndSense,
    CuedAndTied,
    // Cosines with the whole clue and with its least similar word:
    NearClue,
    VeryNearClue,
    FarthestWord,
    NearAll,
    SenseNearClue,
    SenseVeryNearClue,
    // The same, for one kind of word or clue:
    PhraseNearClue,
    NameNearClue,
    RareNearClue,
    NearOneTerm,
    NearBlank,
    NearAbbreviated,
    UndefinedPhraseNearClue,
    PhraseSenseNearClue,
    SenseNearNamingClue,
    SenseWithUnwantedEnding,
    // Interactions, which correct for overlap between two kinds of evidence:
    TiedAndNear,
    CollocationAndSense,
    // The conventions of clues:
    SharesRoot,
    RepeatsClue,
    WantedEnding,
    UnwantedEnding,
    EndingOfOneTerm,
    PartOfSpeech,
    WantedAbbreviation,
    WantedName,
    WantedPhrase,
    FitsEnumeration,
    SplitsAsEnumerated,
    PhraseForOneWord,
    // Priors, or how likely the word is in any puzzle:
    Cued,
    Favour,
    FavourOfBase,
    BaseCued,
    FavourIfEnumerated,
    NameIfEnumerated,
    Score,
    CleanScore,
    HighScore,
    LowScore,
    Rarity,
    Defined,
    Senses,
    Phrase,
    LongPhrase,
    DoubtfulShortPhrase,
    Name,
    Abbreviation,
    StartsWithVowel,
    EndsWithVowel,
    Awkwardness,
    Unknown,
    Count,
};

inline constexpr std::size_t featureCount = static_cast<std::size_t>(Feature::Count);
inline constexpr std::size_t sharedTieCount = static_cast<std::size_t>(Feature::Collocation);
inline constexpr std::size_t tieCount = static_cast<std::size_t>(Feature::FitsBothSides);

/// A number for each of the first `count` Features.
template <std::size_t count>
struct FeatureValues {
    std::array<float, count> values{};

    constexpr float& operator[](Feature feature) { return values[static_cast<std::size_t>(feature)]; }
    constexpr float operator[](Feature feature) const { return values[static_cast<std::size_t>(feature)]; }
};

using Features = FeatureValues<featureCount>;

/// A word's log-odds, up to a constant.
inline float weighed(const Features& features, const Features& weights) {
    // Independent accumulators, so that the loop vectorises.
    std::array<float, 4> sums{};
#pragma GCC unroll 128
    for (std::size_t index = 0; index < featureCount; ++index)
        sums[index % sums.size()] += features.values[index] * weights.values[index];
    return (sums[0] + sums[1]) + (sums[2] + sums[3]);
}

} // namespace cwh
