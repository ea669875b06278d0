#pragma once

#include "meanings/clue_words.h"

namespace cwh {

/// What a clue is looked up by.
struct ClueKeys {
    /// Equal for clues that differ only in case, spacing, punctuation and enumeration. 0 if there is no word.
    std::uint64_t wording = 0;
    /// A hash of the stem of each word that carries meaning, without repeats.
    std::vector<std::uint32_t> words;
};

/// The clue is plain text.
std::uint64_t wordingKey(std::string_view clue);
/// What is read of a clue: its start, without the enumeration.
std::vector<ClueWord> wordsOfClue(std::string_view clue, const Meanings& meanings);
ClueKeys keysOf(std::string_view clue, std::span<const ClueWord> words, const Meanings& meanings);

} // namespace cwh
