#pragma once

#include "meanings/clue_words.h"

#include <optional>

namespace cwh {

/// A word or phrase of a clue that carries meaning.
struct ClueKey {
    std::string text;
    TermId term = noTerm;
    /// Its share of the clue's meaning.
    float share = 0;
};

/// The words on one side of a blank, the nearest first.
struct BlankSide {
    std::string text;
    /// The nearest word, without a possessive ending.
    TermId word = noTerm;
    TermId near = noTerm;
    TermId far = noTerm;
};

/// What a clue implies about its answer, from its words and from crossword conventions.
struct ClueReading {
    std::vector<ClueWord> words;
    /// Single words; their shares add up to 1.
    std::vector<ClueKey> keys;
    /// Multi-word phrases that are in the dictionary.
    std::vector<ClueKey> phrases;
    /// The whole clue, or each of its alternatives, if that is a single term: "Far out", "Hello, hi".
    std::vector<ClueKey> wholes;
    /// The word that the others describe: "boat" in "Trash-hauling boat".
    ClueKey head;
    /// The Endings that the answer should have.
    std::uint8_t endings = 0;
    /// How likely the answer is to be of each PartOfSpeech.
    std::array<float, 4> parts{};

    /// The lengths of the answer's words, if the clue ends in an enumeration.
    std::vector<int> enumeration;

    bool hasBlank = false;
    BlankSide beforeBlank;
    BlankSide afterBlank;
    /// In "Actress Streep" and "Daly of 'Judging Amy'", the name that the answer goes with.
    ClueKey name;
    /// In "Prefix with cycle", the word that the answer is joined to.
    ClueKey joined;

    bool wantsAbbreviation = false;
    bool wantsOpposite = false;
    bool mentionsName = false;
    /// The whole clue is in quotation marks, so the answer is a spoken phrase.
    bool isSpoken = false;
};

/// Absent for an empty, very long or non-English clue.
std::optional<ClueReading> readClue(std::string_view clue, const Meanings& meanings);

} // namespace cwh
