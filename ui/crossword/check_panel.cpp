#include "crossword/check_panel.h"

#include "kit/action_list.h"
#include "kit/widgets.h"
#include "model/board_wording.h"

#include <QVBoxLayout>

namespace cwh {

CheckPanel::CheckPanel(Workspace& workspace)
    : workspace_(workspace), job_(workspace.jobs), verdict_(makeParagraph()),
      faults_(new ActionList("faults", tr("Errors"))) {
    setWindowTitle(tr("Check"));
    verdict_->setObjectName("verdict");
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins({});
    column->addWidget(verdict_);
    column->addWidget(faults_, 1);
    connect(&workspace.document, &Document::changed, this, &CheckPanel::check);
    connect(&workspace.lexicon, &Lexicon::changed, this, &CheckPanel::check);
}

void CheckPanel::showEvent(QShowEvent* /*event*/) {
    check();
}

void CheckPanel::hideEvent(QHideEvent* /*event*/) {
    job_.cancel();
    workspace_.annotations.clear(Annotations::Source::Check);
}

void CheckPanel::check() {
    if (!isVisible() || !workspace_.words().isReady())
        return;
    job_.start(
        [puzzle = workspace_.document.puzzle(), layer = workspace_.document.layer(),
         words = workspace_.words().active(),
         definitions = workspace_.lexicon.definitions()](const JobContext&) {
            return std::pair(judgeBoard(puzzle, layer, words.oracle()),
                             layer == Layer::Answers ? lintPuzzle(puzzle, layer, words, definitions)
                                                     : std::vector<Flaw>());
        },
        [this](const std::pair<BoardVerdict, std::vector<Flaw>>& found) {
            present(found.first, found.second);
        },
        [this](const QString& message) {
            present({}, {});
            verdict_->setText("⚠ " + message);
            setRole(verdict_, "bad");
        });
}

void CheckPanel::present(const BoardVerdict& found, std::vector<Flaw> flaws) {
    faults_->removeAll();
    CellNotes marks;
    int incomplete = 0;
    for (const Fault& fault : found.faults) {
        if (fault.kind == Fault::Kind::Incomplete) {
            ++incomplete;
            continue;
        }
        faults_->add(BoardWording::fault(fault), [this, fault] { goTo(fault); });
        for (const Position at : fault.cells)
            marks[at].fault = true;
    }
    workspace_.annotations.set(Annotations::Source::Check, marks);

    const int wrong = faults_->count();
    const int queries = listFlaws(std::move(flaws), marks);
    QStringList sentences;
    if (found.contradictsLock)
        sentences << tr("The letters do not match the locked answers.");
    if (wrong > 0)
        sentences << tr("%n errors.", nullptr, wrong);
    setRole(verdict_, !sentences.isEmpty() ? "bad" : queries > 0 ? "title" : "good");
    if (queries > 0)
        sentences << tr("%n points that an editor would query.", nullptr, queries);
    if (sentences.isEmpty())
        sentences << "✓ " + (found.isSolved() ? tr("Complete and correct.") : tr("No errors so far."));
    if (incomplete > 0)
        sentences << tr("%n entries still to finish.", nullptr, incomplete);
    verdict_->setText(sentences.join(' '));
}

int CheckPanel::listFlaws(std::vector<Flaw> flaws, const CellNotes& marks) {
    // The verdict has these already, as errors and as entries to finish.
    std::erase_if(flaws, [](const Flaw& flaw) {
        return flaw.kind == Flaw::Kind::RepeatedEntry || flaw.kind == Flaw::Kind::EmptyCells;
    });
    const std::vector<FlawRow> rows = FlawWording::rows(workspace_.document.slotMap(), flaws);
    for (const FlawRow& row : rows)
        faults_->add(row.text, [this, row, marks] {
            CellNotes lit = marks;
            for (const Position at : row.flaw.cells)
                lit[at].lit = true;
            workspace_.annotations.set(Annotations::Source::Check, std::move(lit));
            row.select(workspace_.cursor);
            emit navigated();
        });
    return static_cast<int>(rows.size());
}

void CheckPanel::goTo(const Fault& fault) {
    if (fault.answer)
        for (const Slot& part : fault.answer->parts())
            if (part.contains(fault.cells.front()))
                workspace_.cursor.select(part);
    workspace_.cursor.select(fault.cells.front());
    emit navigated();
}

} // namespace cwh
