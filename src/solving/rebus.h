#pragma once

#include "board/answer.h"
#include "words/pattern.h"
#include "words/word_list.h"

#include <span>

namespace cwh {

struct Knowledge;

/// A word that fits a pattern only if one cell holds several letters.
struct Rebus {
    WordId word;
    /// The position in the pattern, from 0, and the letters that stand there.
    int position = 0;
    std::string letters;
};

/// A likely answer to the clue that fits as a rebus, and is far likelier than the words that fit plainly. The
/// cell may be blank, or show one of its letters, but is not at a `given` position. Only a pattern of letters
/// and blanks has one. The clue is plain text.
std::optional<Rebus> findRebus(const Knowledge& knowledge, std::string_view clue, const Pattern& pattern,
                               std::span<const int> given = {});

/// Where an answer's given letters stand in the pattern of its guesses.
std::vector<int> givenPositions(const Grid& grid, const Answer& answer);

/// As addWord(), overwriting, but with the rebus's letters in one cell. If it throws, the grid may be
/// changed.
void writeWord(Grid& grid, const Answer& answer, std::string_view word, Layer layer,
               const std::optional<Rebus>& rebus);

} // namespace cwh
