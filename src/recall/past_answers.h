#pragma once

#include "recall/past_clues.h"
#include "words/word_list.h"

// The answers of past clues, as words to search for.
namespace cwh {

/// Below every shipped score, so that the shipped words keep their places and their compiled analyses.
inline constexpr int pastAnswerScore = 1;

enum class AnswerUse : std::uint8_t { Searches, SearchesAndFills };

/// The list's entries, and then the answers that it lacks and has the letters for. For fills, an answer
/// scores by how often it was used, as does one that the list has for searches only.
std::vector<WordEntry> withPastAnswers(const WordList& list, const PastClues& clues, AnswerUse use);

/// The words that `extended` has, and `list` does not, only because of withheld clues.
std::vector<WordId> withheldAnswers(const WordList& extended, const WordList& list, const PastClues& clues);

/// An answer in accentedForm(), which a list may have with its accents or without.
std::optional<WordId> findPastAnswer(const WordList& list, std::string_view answer);

} // namespace cwh
