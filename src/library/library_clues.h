#pragma once

#include "library/library.h"
#include "recall/past_answers.h"
#include "storage/word_sources.h"

namespace cwh {

/// The library's clues, compiled for searching.
struct LibraryClues {
    PastClues clues;
    /// Changes whenever the clues do; empty if there are none.
    std::string stamp;
};

/// Maps each shelf, and first compiles those that are new, changed or damaged. Absent if stopped.
std::optional<LibraryClues> openLibraryClues(Library& library, const Meanings& meanings,
                                             const std::stop_token& stop = {},
                                             const std::function<void(double)>& progress = {});

/// `base`, which came from `sources`, with the library's answers; cached.
WordList withLibraryAnswers(const WordList& base, const WordSources& sources, const LibraryClues& library,
                            AnswerUse use);

} // namespace cwh
