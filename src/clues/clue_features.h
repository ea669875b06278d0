#pragma once

#include <array>
#include <cstdint>

namespace cwh {

/// What is measured of a word against a clue. After a change here, run dictionaries/fit_weights.py.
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
    // Ties through word runs.
    Collocation,
    GoesWithName,
    FollowsInBlank,
    PrecedesInBlank,
    // The rest are measured from the word. Word runs:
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
    // Cosines with the whole clue and with its least near word:
    NearClue,
    VeryNearClue,
    FarthestWord,
    NearAll,
    SenseNearClue,
    SenseVeryNearClue,
    // Those again, for one kind of word or of clue:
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
    // Evidence of two kinds is partly the same evidence:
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
    // How likely the word is in any puzzle:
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

/// The logarithm of a word's odds, but for a constant.
inline float weighed(const Features& features, const Features& weights) {
    // Sums side by side, which the compiler may not make of one.
    std::array<float, 4> sums{};
#pragma GCC unroll 128
    for (std::size_t index = 0; index < featureCount; ++index)
        sums[index % sums.size()] += features.values[index] * weights.values[index];
    return (sums[0] + sums[1]) + (sums[2] + sums[3]);
}

} // namespace cwh
