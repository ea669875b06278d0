#pragma once

#include <array>
#include <cstdint>
#include <string_view>

// The compiled file of meanings: a signature, then one LineTable for each MeaningTable.
namespace cwh {

inline constexpr std::string_view meaningsSignature = "cwh-meanings-3\n";

/// Identifies a term: a grid form that the tables cover. Terms with a vector come first, commonest first.
using TermId = std::uint32_t;
inline constexpr TermId noTerm = 0xFFFFFF;

enum class MeaningTable : std::uint8_t {
    Spellings,    ///< A line for each term.
    Slots,        ///< One line of TermIds: a hash table of the spellings, with linear probing.
    Terms,        ///< One line of Terms.
    WordVectors,  ///< One line of PackedVectors.
    SenseVectors, ///< Likewise.
    Fingerprints, ///< One line: for each length, the fingerprint of the shipped list's words.
    Analyses,     ///< For each length, an Analysis of each of those words.
    Triples,      ///< For each middle word, the sorted tripleKey() of the words around it.
    Cues,         ///< For each term, the CueWords of its cues, one cue after another.
    CueTexts,     ///< For each term, its cues with "|" between them.
    // In these, a line is a grid form, a tab and a value, and the lines are sorted.
    Signals,      ///< A byte for the Signal, and one for its strength.
    StockPieces,  ///< A byte for the StockPiece::Table, one for the rank, and the letters.
    StockPhrases, ///< The same, from the letters to the phrase.
    Homophones,
    // The rest hold Links.
    SensesOfTerm,   ///< The note is the sense's rank.
    TermsOfSense,   ///< Likewise.
    StemsOfSense,   ///< The note is a set of Mentions.
    SensesOfStem,   ///< Likewise.
    Relations,      ///< From sense to sense; the note is a set of Relations.
    Thesaurus,      ///< The note is a set of Listings.
    CuedByStem,     ///< The entries whose cues contain a stem.
    CueSynonyms,    ///< Between an entry and a cue that is itself a term; the note is a set of Listings.
    FollowingWords, ///< For the note, see listedPair.
    PrecedingWords,
    Count,
};

struct Link {
    std::uint32_t target : 24 = noTerm;
    std::uint32_t note : 8 = 0;
};

enum Mention : std::uint8_t { InSpelling = 1, InDefinition = 2, InBroaderSense = 4, InExample = 8 };
enum Relation : std::uint8_t { Broader = 1, Opposite = 2, Similar = 4, Associated = 8, Narrower = 16 };
enum Listing : std::uint8_t { Lists = 1, ListedBy = 2 };

/// Set in a pair's note if the pair is part of a phrase in the dictionary. The other bits are its frequency.
inline constexpr std::uint8_t listedPair = 0x80;
inline constexpr float pairStepsPerZipf = 3;

enum Ending : std::uint8_t { EndsInS = 1, EndsInEd = 2, EndsInIng = 4, EndsInEr = 8, EndsInEst = 16 };

inline constexpr int mostFavour = 4;

struct Term {
    /// The word that this is an inflection of.
    TermId base : 24 = noTerm;
    /// A set of Endings; MICE has EndsInS.
    std::uint32_t endings : 8 = 0;
    /// 10 × log10 of its uses per billion words.
    std::uint8_t zipfTenths = 0;
    std::uint8_t senseCount = 0;
    /// How often puzzles use it, from 1 to mostFavour; 0 if it has no cues.
    std::uint8_t favour = 0;
    /// For a stem, 4 × log2 of the number of its uses in cues.
    std::uint8_t cueUses = 0;
    /// The percentage of its uses in each PartOfSpeech.
    std::array<std::uint8_t, 4> parts{};

    float zipf() const { return static_cast<float>(zipfTenths) * 0.1F; }
    /// From 1 for a stem that no cue uses to about 0 for the commonest.
    float rarityInCues() const { return 1 - static_cast<float>(cueUses) / 52; }
};

enum CueRole : std::uint8_t { BeforeGap = 1, AfterGap = 2, EndsCue = 4 };

struct CueWord {
    static constexpr float stepsPerUnit = 16384;

    TermId term : 24 = noTerm;
    /// A set of CueRoles.
    std::uint32_t roles : 8 = 0;
    std::uint16_t shareSteps = 0;
    std::uint16_t pullSteps = 0;

    /// Its share of the cue's meaning.
    float share() const { return static_cast<float>(shareSteps) / stepsPerUnit; }
    /// Its coefficient in the cue's unit vector.
    float pull() const { return static_cast<float>(pullSteps) / stepsPerUnit; }
};

enum Shape : std::uint8_t {
    IsPhrase = 1,
    IsName = 2,
    IsAbbreviation = 4,
    HasTwoWords = 8,
    HasFinalS = 16,
    HasFirstVowel = 32,
    HasFinalVowel = 64,
    /// `whole` is the phrase with its first word uninflected.
    IsInflectedPhrase = 128,
};

/// How an entry of a word list maps to terms.
struct Analysis {
    TermId whole : 24 = noTerm;
    /// A set of Shapes.
    std::uint32_t shape : 8 = 0;
    /// A phrase's first word. For a single word, the term whose vector represents it.
    TermId first : 24 = noTerm;
    /// How hard its letters are to cross.
    std::uint32_t awkwardness : 8 = 0;
    /// A phrase's last word.
    TermId last = noTerm;

    bool isKnown() const { return whole != noTerm || first != noTerm || last != noTerm; }
};

constexpr std::uint64_t tripleKey(TermId first, TermId last) {
    return std::uint64_t{first} << 32 | last;
}

/// FNV-1a.
constexpr std::uint32_t spellingHash(std::string_view spelling) {
    std::uint32_t hash = 2166136261;
    for (const char byte : spelling)
        hash = (hash ^ static_cast<std::uint8_t>(byte)) * 16777619;
    return hash ^ hash >> 15;
}

} // namespace cwh
