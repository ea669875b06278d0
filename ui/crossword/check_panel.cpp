#include "crossword/check_panel.h"

#include "kit/action_list.h"
#include "kit/widgets.h"
#include "services/qt_text.h"

#include <QVBoxLayout>

namespace cwh {

CheckPanel::CheckPanel(Workspace& workspace)
    : workspace_(workspace), job_(workspace.jobs), verdict_(makeParagraph()),
      faults_(new ActionList("faults", tr("Faults"))) {
    setWindowTitle(tr("Board check"));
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
    if (!isVisible() || !workspace_.lexicon.isReady())
        return;
    job_.start(
        [grid = workspace_.document.grid(), layer = workspace_.document.layer(),
         oracle = workspace_.lexicon.oracle()](const JobContext&) { return checkBoard(grid, layer, oracle); },
        [this](const std::vector<Fault>& faults) { present(faults); });
}

void CheckPanel::present(const std::vector<Fault>& faults) {
    faults_->removeAll();
    CellNotes marks;
    int incomplete = 0;
    for (const Fault& fault : faults) {
        if (fault.kind == Fault::Kind::Incomplete) {
            ++incomplete;
            continue;
        }
        faults_->add(describe(fault), [this, fault] { goTo(fault); });
        for (const Position at : fault.cells)
            marks[at].fault = true;
    }
    workspace_.annotations.set(Annotations::Source::Check, std::move(marks));

    const int wrong = faults_->count();
    QString verdict = wrong == 1 ? tr("1 fault.") : tr("%1 faults.").arg(wrong);
    if (wrong == 0)
        verdict = "✓ " + (incomplete == 0 ? tr("Complete and right.") : tr("No faults so far."));
    if (incomplete > 0)
        verdict += ' ' + tr("Entries still to finish: %1.").arg(incomplete);
    verdict_->setText(verdict);
    setRole(verdict_, wrong == 0 ? "good" : "bad");
}

QString CheckPanel::describe(const Fault& fault) const {
    // The window shows no row or column numbers, so a letter is named by its place in the entry.
    if (fault.kind != Fault::Kind::WrongLetter || !fault.slot)
        return qt(fault.message);
    QStringList places;
    for (const Position at : fault.cells)
        places << QString::number(fault.slot->offsetOf(at) + 1);
    return (places.size() == 1 ? tr("%1: letter %2 is wrong") : tr("%1: letters %2 are wrong"))
        .arg(qt(fault.slot->name()), QLocale().createSeparatedList(places));
}

void CheckPanel::goTo(const Fault& fault) {
    if (fault.slot)
        workspace_.cursor.select(*fault.slot);
    workspace_.cursor.select(fault.cells.front());
    emit navigated();
}

} // namespace cwh
