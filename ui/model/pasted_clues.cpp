#include "model/pasted_clues.h"

#include "base/error.h"
#include "board/enumeration.h"
#include "formats/text/grid.h"
#include "model/clue_fit_wording.h"

#include <QRegularExpression>

namespace cwh {
namespace {

bool isTextGrid(std::string_view text) {
    try {
        return looksLikeBoard(text) || parseTextGrid(text).height() > 1;
    } catch (const Error&) {
        return false;
    }
}

/// A number alone does not make a clue: "10 Downing Street" is an answer.
bool isSurelyClue(const ListedClue& clue, const std::string& text) {
    static const QRegularExpression opening(R"(^(?:(?i:across|down)\b|\d++[ad]?[.):]\s|\d++\t))");
    return QString::fromStdString(text).contains(opening) ||
           (readClueNumbers(text) && hasEnumeration({clue.text}));
}

} // namespace

bool pasteClueList(Workspace& workspace, const std::string& text) {
    const std::vector<ListedClue> clues = isTextGrid(text) ? std::vector<ListedClue>() : parseClueList(text);
    if (clues.empty() || (clues.size() == 1 && !isSurelyClue(clues.front(), text)))
        return false;
    Document& document = workspace.document;
    document.drafts().commit();
    ClueFit fit;
    document.edit(QCoreApplication::translate("pasteClueList", "Paste Clues"),
                  [&](Puzzle& puzzle) { fit = giveClues(puzzle, clues); });
    if (const QStringList misfits = ClueFitWording::misfits(fit, document.puzzle()); misfits.isEmpty())
        emit workspace.notices.informed(ClueFitWording::placed(fit));
    else
        emit workspace.notices.warned(ClueFitWording::placed(fit) + '\n' + misfits.join('\n'));
    return true;
}

} // namespace cwh
