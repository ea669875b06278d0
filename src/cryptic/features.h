#pragma once

#include <array>
#include <cstdint>
#include <numeric>

// The features of the two cryptic models. After a change here, run dictionaries/fit_cryptic.py.
namespace cwh::cryptic {

/// A number for each of an enumeration's features.
template <typename Name>
struct Tally {
    std::array<float, static_cast<std::size_t>(Name::Count)> values{};

    constexpr float& operator[](Name name) { return values[static_cast<std::size_t>(name)]; }
    constexpr float operator[](Name name) const { return values[static_cast<std::size_t>(name)]; }
    float weighed(const Tally& weights) const {
        return std::transform_reduce(values.begin(), values.end(), weights.values.begin(), 0.0F);
    }
};

/// Evidence that some words of a clue stand for some letters.
enum class Likeness : std::uint8_t {
    Bias,
    // The setters' tables, with the logarithm of the place on the line:
    AnyTable,
    AbbreviationTable,
    AbbreviationRank,
    PieceTable,
    PieceRank,
    PhraseTable,
    PhraseRank,
    TableBackwards,
    TablePaths,
    // The dictionary:
    SameSense,
    BroaderSense,
    NarrowerSense,
    SimilarSense,
    Thesaurus,
    MutualThesaurus,
    ThesaurusSize,
    CueSynonym,
    InCues,
    InDefinition,
    Cosine,
    HighCosine,
    // Overlap between the tables and the dictionary:
    TableAndCosine,
    TableAndDictionary,
    // The two sides' forms:
    Inflected,
    OtherEnding,
    PartOfSpeech,
    SharesRoot,
    StopWord,
    Phrase,
    Rivals,
    // The letters alone:
    Length,
    OneLetter,
    TwoLetters,
    Zipf,
    Favour,
    // A phrase that no source has, judged by its words:
    Composed,
    BestWord,
    WorstWord,
    WorstCosine,
    BestCosine,
    LastWordIsBest,
    ContentWords,
    StopWords,
    StartsWithStopWord,
    EndsWithStopWord,
    SpansPunctuation,
    SwallowsIndicator,
    SwallowsAbbreviation,
    Count,
};

/// Evidence that a parse, and its answer, are the setter's.
enum class Merit : std::uint8_t {
    // Each step of the wordplay counts one of these:
    Literal,
    Synonym,
    Anagram,
    MixedAnagram,
    Hidden,
    Reversal,
    Homophone,
    FirstLetters,
    LastLetters,
    OuterLetters,
    MiddleLetters,
    AlternateLetters,
    Beheading,
    Curtailing,
    RareTrimming,
    Cycling,
    Charade,
    JoinedCharade,
    LinkedCharade,
    TurnedCharade,
    Container,
    Deletion,
    Substitution,
    // And any of these:
    SynonymOdds,
    DoubtfulOdds,
    ComposedSynonym,
    SynonymWords,
    LiteralLetters,
    LiteralStopWord,
    Shuffles,
    PickedWords,
    IndirectPick,
    RareIndicator,
    InflectedIndicator,
    UnknownIndicator,
    UnknownAnagramIndicator,
    IndicatorWords,
    DistantIndicator,
    Fillers,
    // The parse as a whole:
    Complete,
    SpareWords,
    Partial,
    DoubleDefinition,
    AllInOne,
    ExplainedLetters,
    PartialLetters,
    MissingLetters,
    RestIsWord,
    PartialInPlace,
    NoWordsLeft,
    WordsLeft,
    UnusedWords,
    LinkWord,
    OuterLinkWord,
    // The definition:
    Fit,
    GoodFit,
    GreatFit,
    FitWithWordplay,
    FitOfOneWord,
    Closeness,
    WeakerFit,
    SecondFit,
    SecondWords,
    SecondCloseness,
    DoubleWords,
    DefinitionFirst,
    OneWord,
    TwoWords,
    DefinitionWords,
    WordsWithWordplay,
    WholeClue,
    DefinitionIsTerm,
    EndsInStopWord,
    EndsInLinkWord,
    StartsWithArticle,
    StartsWithStopWord,
    StartsWithLinkWord,
    EdgeIsIndicator,
    EdgeAtPunctuation,
    EdgeSplitsPair,
    InnerPunctuation,
    // The answer alone:
    Score,
    LowScore,
    Zipf,
    Defined,
    Inflection,
    Name,
    Abbreviation,
    BreaksEnumeration,
    SplitsAsEnumerated,
    InClue,
    Count,
};

extern const Tally<Likeness> likenessWeights;
extern const Tally<Merit> meritWeights;

} // namespace cwh::cryptic
