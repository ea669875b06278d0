#pragma once

#include "model/annotations.h"
#include "model/cursor.h"
#include "model/puzzle_words.h"
#include "services/services.h"

namespace cwh {

/// One open puzzle, with the services that its window's views use. Construction reads nothing from disk.
struct Workspace : WindowServices {
    explicit Workspace(Services& shared);

    const Language& language() const { return document.grid().language(); }
    /// The words for this puzzle. The lexicon also signals a change when the puzzle's language changes.
    const PuzzleWords& words() const { return puzzleWords; }
    /// Whether anything that points to an answer must wait to be asked for.
    bool guardsAnswers() const;

    Document document;
    PuzzleWords puzzleWords{document, lexicon, preferences};
    Cursor cursor{document};
    Annotations annotations;
    /// Whether guesses are typed in pencil.
    bool pencil = false;
};

} // namespace cwh
