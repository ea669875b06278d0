#pragma once

#include "cryptic/ideas/wordplay_ideas.h"
#include "cryptic/parse.h"

#include <QCoreApplication>

namespace cwh {

/// What a setter is told about an answer's wordplay, and about the clue written for it.
class IdeaWording {
    Q_DECLARE_TR_FUNCTIONS(IdeaWording)

public:
    /// "Charades".
    static QString heading(WordplayIdea::Kind kind);
    /// "C (about) + [PAT around R (river)]".
    static QString idea(const WordplayIdea& idea);
    /// Says first whether the parse is complete, partial or missing.
    static QString verdict(const Parse& parse);
};

} // namespace cwh
