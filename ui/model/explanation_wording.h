#pragma once

#include "solving/entry_explanation.h"
#include "solving/word_search.h"

#include <QCoreApplication>

namespace cwh {

/// Words why an entry is the answer, and what a search noticed about its clue.
class ExplanationWording {
    Q_DECLARE_TR_FUNCTIONS(ExplanationWording)

public:
    /// Plain text. A line with no heading is a remark on the rest.
    struct Line {
        QString heading;
        QString text;
    };

    static std::vector<Line> lines(const EntryExplanation& explanation);
    /// Often empty. While the matches are `covered`, it names none of them.
    static QString searchNote(const SearchResult& result, bool covered);

private:
    static std::vector<Line> parseLines(const Parse& parse);
};

} // namespace cwh
