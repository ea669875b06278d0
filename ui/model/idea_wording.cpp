#include "model/idea_wording.h"

#include "services/qt_text.h"

#include <algorithm>

namespace cwh {
namespace {

QString withUsualClue(const IdeaPiece& piece) {
    return piece.usualClue.empty() ? qt(piece.text)
                                   : QStringLiteral("%1 (%2)").arg(qt(piece.text), qt(piece.usualClue));
}

} // namespace

QString IdeaWording::heading(WordplayIdea::Kind kind) {
    switch (kind) {
    case WordplayIdea::Kind::Anagram: return tr("Anagrams");
    case WordplayIdea::Kind::Charade: return tr("Charades");
    case WordplayIdea::Kind::Container: return tr("Containers");
    case WordplayIdea::Kind::Reversal: return tr("Reversals");
    case WordplayIdea::Kind::Hidden: return tr("Hidden in");
    case WordplayIdea::Kind::Homophone: return tr("Sounds like");
    }
    return {};
}

QString IdeaWording::idea(const WordplayIdea& idea) {
    using Role = IdeaPiece::Role;
    const auto isReversed = [](const IdeaPiece& piece) { return piece.role == Role::Reversed; };
    QStringList steps;
    for (auto piece = idea.pieces.begin(); piece != idea.pieces.end();) {
        if (piece->role == Role::Outer) {
            const IdeaPiece& inner = piece[1];
            const QString step = (isReversed(inner) ? tr("%1 around %2 reversed") : tr("%1 around %2"))
                                     .arg(withUsualClue(*piece), withUsualClue(inner));
            steps << (idea.pieces.size() == 2 ? step : '[' + step + ']');
            piece += 2;
        } else if (isReversed(*piece)) {
            QStringList run;
            for (; piece != idea.pieces.end() && isReversed(*piece); ++piece)
                run.prepend(withUsualClue(*piece));
            const QString step =
                tr("%1 reversed").arg(run.size() == 1 ? run.front() : '[' + run.join(" + ") + ']');
            steps << (run.size() == 1 && !steps.isEmpty() ? '[' + step + ']' : step);
        } else {
            steps << withUsualClue(*piece++);
        }
    }
    return steps.join(" + ");
}

QString IdeaWording::verdict(const Parse& parse) {
    if (!parse.wordplay)
        return tr("No parse found. The clue may still be sound.");
    const QString wordplay = qt(describeWordplay(parse));
    const QString definition = parse.definition.empty()
                                   ? tr("no definition found")
                                   : tr("defined as '%1'").arg(qt(parse.text(parse.definition)));
    return (parse.isComplete ? tr("Parses: %1; %2.") : tr("Parses only in part: %1; %2."))
        .arg(definition, wordplay);
}

} // namespace cwh
