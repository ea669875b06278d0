#include "model/clue_drafter.h"

#include "board/tradition.h"
#include "model/board_wording.h"
#include "services/qt_text.h"

namespace cwh {

ClueDrafter::ClueDrafter(Workspace& workspace)
    : workspace_(workspace), job_(workspace.jobs, tr("Drafting clues")) {
    connect(&workspace.document, &Document::replaced, this, [this] { job_.cancel(); });
}

void ClueDrafter::start() {
    workspace_.document.drafts().commit();
    if (!isEnglish(workspace_.language())) {
        emit workspace_.notices.warned(tr("Clues can be drafted only for puzzles in English."));
        return;
    }
    if (!workspace_.words().isReady()) {
        emit workspace_.notices.warned(tr("The word lists are still loading. Try again in a moment."));
        return;
    }
    job_.start(
        [puzzle = workspace_.document.puzzle(),
         knowledge = workspace_.words().knowledge()](const JobContext& context) {
            ClueStock stock = stockClues(puzzle, knowledge, context.stopToken(),
                                         [&](double fraction) { context.reportProgress(fraction); });
            return std::pair(std::move(stock), context.stopToken().stop_requested());
        },
        [this](const std::pair<ClueStock, bool>& result) { apply(result.first, result.second); });
}

void ClueDrafter::apply(const ClueStock& stock, bool wasStopped) {
    Document& document = workspace_.document;
    // The notice names answers, which a solver must not see.
    if (document.mode() != Mode::Edit)
        return;
    Drafted drafted;
    document.edit(tr("Draft Clues"), [&](Puzzle& puzzle) {
        drafted = draftClues(puzzle, stock, workspace_.words().knowledge());
    });
    QStringList sentences;
    if (drafted.count > 0)
        sentences << tr("Drafted %n clues.", nullptr, drafted.count);
    if (wasStopped)
        sentences << tr("Stopped before the end.");
    if (!drafted.unclued.empty())
        sentences << tr("Nothing to suggest for %1.").arg(namesOf(document.grid(), drafted.unclued));
    if (!drafted.unfinished.empty())
        sentences << tr("%n answers are unfinished.", nullptr, static_cast<int>(drafted.unfinished.size()));
    if (sentences.isEmpty())
        sentences << tr("Every answer has a clue already.");
    if (drafted.unclued.empty() && drafted.unfinished.empty() && !wasStopped)
        emit workspace_.notices.informed(sentences.join(' '));
    else
        emit workspace_.notices.warned(sentences.join(' '));
    if (!drafted.unclued.empty())
        workspace_.cursor.select(drafted.unclued.front().head());
}

QString ClueDrafter::namesOf(const Grid& grid, const std::vector<Answer>& answers) {
    constexpr int mostNamed = 8;
    const auto count = static_cast<int>(answers.size());
    QStringList names;
    for (int index = 0; index < std::min(count, mostNamed); ++index)
        names << tr("%1 (%2)").arg(qt(spell(grid, answers[index], Layer::Answers)),
                                   BoardWording::entry(answers[index]));
    const QString list = names.join(tr(", "));
    return count > mostNamed ? tr("%1 and %n more", nullptr, count - mostNamed).arg(list) : list;
}

} // namespace cwh
