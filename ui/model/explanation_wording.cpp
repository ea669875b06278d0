#include "model/explanation_wording.h"

#include "services/qt_text.h"

namespace cwh {

std::vector<ExplanationWording::Line> ExplanationWording::lines(const EntryExplanation& explanation) {
    std::vector<Line> lines;
    if (explanation.strayLength)
        lines.push_back(
            {tr("Length:"), tr("the clue's enumeration adds up to %1, but the entry has %2 letters.")
                                .arg(*explanation.strayLength)
                                .arg(explanation.length)});
    if (explanation.parse)
        std::ranges::move(parseLines(*explanation.parse), std::back_inserter(lines));
    else if (!explanation.reason.empty())
        lines.push_back({tr("Clue:"), qt(explanation.reason)});
    else
        lines.push_back({{}, tr("No link to the clue was found.")});
    if (!explanation.meaning.empty())
        lines.push_back({tr("Meaning:"), qt(explanation.meaning)});
    if (!explanation.isListed)
        lines.push_back({{}, tr("It is not in the dictionary.")});
    return lines;
}

std::vector<ExplanationWording::Line> ExplanationWording::parseLines(const Parse& parse) {
    std::vector<Line> lines;
    if (!parse.definition.empty())
        lines.push_back({parse.isComplete ? tr("Definition:") : tr("Likely definition:"),
                         qt(parse.text(parse.definition))});
    if (parse.wordplay)
        lines.push_back(
            {parse.isComplete ? tr("Wordplay:") : tr("Partial wordplay:"), qt(describeWordplay(parse))});
    else
        lines.push_back({{}, tr("No wordplay was found for these letters. They may still be right.")});
    return lines;
}

QString ExplanationWording::searchNote(const SearchResult& result, bool covered) {
    if (result.rebus) {
        const QString finding =
            covered ? tr("A cell here may hold several letters.")
                    : tr("%1 fits if one cell holds %2.")
                          .arg(qt(result.words.gridForm(result.rebus->word)), qt(result.rebus->letters));
        return tr("%1 Press Insert in the cell to type them.").arg(finding);
    }
    if (result.strayLength)
        return tr("The clue's enumeration adds up to %1, which does not fit, so it is ignored.")
            .arg(*result.strayLength);
    return {};
}

} // namespace cwh
