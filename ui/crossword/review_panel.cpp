#include "crossword/review_panel.h"

#include "kit/action_list.h"
#include "kit/widgets.h"
#include "model/board_wording.h"
#include "model/fill_wording.h"
#include "services/qt_text.h"

#include <QScrollBar>

namespace cwh {
namespace {

using Rating = RatedEntry::Rating;

bool hasScore(const RatedEntry& entry) {
    return entry.rating != Rating::Banned && entry.rating != Rating::Unlisted;
}

ActionList::Row rowFor(const RatedEntry& entry) {
    const QString unscored = entry.rating == Rating::Banned ? "✕" : "–";
    return {qt(entry.word), hasScore(entry) ? QString::number(entry.score) : unscored,
            FillWording::standing(entry),
            entry.rating == Rating::Banned || entry.rating == Rating::BelowMinimum};
}

} // namespace

ReviewPanel::ReviewPanel(Workspace& workspace, FillSession& session)
    : workspace_(workspace), review_(workspace), alternatives_(workspace, session),
      headline_(makeParagraph({}, "muted")), warning_(makeParagraph({}, "bad")),
      entries_(new ActionList("weakestEntries", tr("Weakest entries"))), heading_(makeParagraph()),
      choices_(new ActionList("alternatives", tr("Alternatives"))) {
    setWindowTitle(tr("Weakest entries"));
    headline_->setObjectName("reviewHeadline");
    warning_->setObjectName("reviewWarning");
    heading_->setObjectName("alternativesHeading");

    QVBoxLayout* column = makeColumn(this);
    column->setSpacing(4);
    column->addWidget(headline_);
    column->addWidget(warning_);
    column->addWidget(entries_, 1);
    column->addWidget(makeRule());
    column->addWidget(heading_);
    column->addWidget(choices_, 1);

    connect(&review_, &FillReview::changed, this, &ReviewPanel::listEntries);
    connect(&workspace.cursor, &Cursor::moved, this, &ReviewPanel::markCursorsEntry);
    connect(&alternatives_, &EntryAlternatives::changed, this, &ReviewPanel::listAlternatives);
    connect(choices_, &ActionList::pointed, &alternatives_, &EntryAlternatives::preview);
}

void ReviewPanel::showEvent(QShowEvent* /*event*/) {
    listEntries();
    entries_->scrollToTop();
    alternatives_.setWanted(true);
}

void ReviewPanel::hideEvent(QHideEvent* /*event*/) {
    alternatives_.setWanted(false);
}

void ReviewPanel::listEntries() {
    if (!isVisible())
        return;
    const int scrolled = entries_->verticalScrollBar()->value();
    listed_ = review_.entries();
    entries_->removeAll();
    for (const RatedEntry& entry : listed_)
        entries_->add(rowFor(entry), [this, slot = entry.slot] {
            workspace_.cursor.select(slot);
            emit navigated();
        });
    markCursorsEntry();
    entries_->doItemsLayout();
    entries_->verticalScrollBar()->setValue(scrolled);
    summarise();
}

void ReviewPanel::summarise() {
    std::vector<ScoredEntry> scored;
    std::ranges::copy_if(listed_, std::back_inserter(scored), hasScore);
    headline_->setText(FillWording::scores(scored));
    warning_->setText(FillWording::objections(listed_));
    warning_->setVisible(!warning_->text().isEmpty());
}

/// Without scrolling to it, so that the weakest entries stay in view.
void ReviewPanel::markCursorsEntry() {
    entries_->clearSelection();
    for (int row = 0; row < entries_->count(); ++row)
        if (listed_[row].slot == workspace_.cursor.slot())
            entries_->item(row)->setSelected(true);
}

void ReviewPanel::listAlternatives() {
    heading_->setText(alternativesHeading());
    choices_->removeAll();
    for (const Alternative& alternative : alternatives_.result().found)
        choices_->add({qt(alternative.entry.word), QString::number(alternative.entry.score),
                       FillWording::changes(alternative)},
                      [this, index = choices_->count()] {
                          alternatives_.apply(index);
                          emit navigated();
                      });
    setRole(heading_, choices_->count() > 0 ? "title" : "muted");
}

QString ReviewPanel::alternativesHeading() const {
    const auto word = alternatives_.word();
    if (!word)
        return tr("Select a finished entry to see its alternatives.");
    if (alternatives_.isSearching())
        return tr("Looking for alternatives to %1…").arg(qt(*word));
    if (!alternatives_.result().found.empty())
        return tr("In place of %1").arg(qt(*word));
    return (alternatives_.result().ranOutOfTime
                ? tr("No quick change replaces %1. Select the cells around it and press Fill.")
                : tr("No small change replaces %1. Select the cells around it and press Fill."))
        .arg(qt(*word));
}

} // namespace cwh
