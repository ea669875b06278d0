#include "crossword/fill_panel.h"

#include "crossword/min_score_box.h"
#include "kit/action_list.h"
#include "kit/widgets.h"
#include "model/board_wording.h"
#include "model/fill_wording.h"
#include "services/qt_text.h"

namespace cwh {
namespace {

using FillPhase = FillSession::Phase;

/// Turns an error message, which is a lower-case clause, into a sentence.
QString asSentence(QString text) {
    if (text.isEmpty())
        return text;
    text[0] = text[0].toUpper();
    return text.endsWith('.') ? text : text + '.';
}

} // namespace

FillPanel::FillPanel(Workspace& workspace, FillSession& session)
    : workspace_(workspace), session_(session), headline_(makeParagraph()),
      detail_(makeParagraph({}, "muted")), list_(new ActionList("fillList", tr("Entries or repairs"))),
      accept_(addButton(tr("Accept"), "acceptFill", &FillSession::accept)),
      another_(addButton(tr("Another"), "anotherFill", &FillSession::another)),
      stop_(addButton(tr("Stop"), "stopFill", &FillSession::stop)) {
    setWindowTitle(tr("Fill"));
    headline_->setObjectName("fillHeadline");
    detail_->setObjectName("fillDetail");
    setRole(accept_, "primary");
    accept_->setToolTip(tr("Write the proposed fill into the grid (Ctrl+Enter)"));
    stop_->setToolTip(tr("Stop, and keep the best so far (Esc)"));

    auto* buttons = new QHBoxLayout;
    for (QPushButton* button : {accept_, another_, stop_})
        buttons->addWidget(button);
    QVBoxLayout* column = makeColumn(this);
    column->setSpacing(4);
    column->addWidget(headline_);
    column->addWidget(detail_);
    column->addWidget(list_, 1);
    column->addWidget(makeMinScoreBox(workspace.preferences));
    column->addLayout(buttons);

    connect(&session, &FillSession::changed, this, &FillPanel::refresh);
    connect(list_, &ActionList::pointed, this, [this](std::optional<int> row) {
        session_.previewRepair(row < std::ssize(session_.repairs()) ? row : std::nullopt);
    });
}

QPushButton* FillPanel::addButton(const QString& text, const char* name, void (FillSession::*action)()) {
    QPushButton* button = makeButton(text, name);
    button->setFocusPolicy(Qt::TabFocus);
    connect(button, &QPushButton::clicked, &session_, action);
    return button;
}

void FillPanel::refresh() {
    const FillPhase phase = session_.phase();
    describePhase();
    list_->removeAll();
    listEntries();
    listRepairs();

    const bool failed =
        phase == FillPhase::Explaining || phase == FillPhase::Explained || phase == FillPhase::Refused;
    const bool gaveUp = phase == FillPhase::OutOfTime || phase == FillPhase::Stopped;
    accept_->setVisible(!failed && !gaveUp);
    accept_->setEnabled(session_.hasProposal());
    another_->setVisible(!failed);
    another_->setEnabled(session_.hasProposal() || gaveUp);
    another_->setText(gaveUp ? tr("Try Again") : tr("Another"));
    stop_->setVisible(session_.isBusy() || session_.hasProposal());
    stop_->setEnabled(session_.isBusy());
}

void FillPanel::describePhase() {
    const QString undecided = tr("A fill may still exist. Try again, or fill a corner at a time.");
    const QString scores = FillWording::scores(session_.entries());
    const QString caveat =
        session_.lostSymmetry() ? tr("Your words leave no room for symmetry.") + '\n' : QString();
    switch (session_.phase()) {
    case FillPhase::Idle: break;
    case FillPhase::Searching:
        say(tr("Searching…"), "title",
            session_.addsBlocks()       ? tr("Placing blocks around your words.")
            : session_.isForWholeGrid() ? tr("Filling the whole grid.")
                                        : tr("Filling part of the grid."));
        break;
    case FillPhase::Improving: say(scores, "title", caveat + tr("Improving… Weakest entries first:")); break;
    case FillPhase::Proposed: say(scores, "good", caveat + tr("Ready. Weakest entries first:")); break;
    case FillPhase::Explaining:
    case FillPhase::Explained: say(tr("✕ No fill. %1").arg(session_.reason()), "bad", repairAdvice()); break;
    case FillPhase::OutOfTime: say(tr("No fill was found in time"), "title", undecided); break;
    case FillPhase::Stopped: say(tr("Stopped before a fill was found"), "title", undecided); break;
    case FillPhase::Refused:
        say("⚠ " + asSentence(session_.reason()), "bad", tr("Choose word lists in Edit ▸ Word Lists."));
        break;
    }
}

void FillPanel::say(const QString& headline, const char* role, const QString& detail) {
    headline_->setText(headline);
    setRole(headline_, role);
    detail_->setText(detail);
}

QString FillPanel::repairAdvice() const {
    if (session_.isBusy())
        return tr("Testing repairs…");
    if (session_.mayHaveMoreRepairs())
        return session_.repairs().empty() ? tr("No repair was found in time. Add blocks, or clear letters.")
                                          : tr("Found in the time allowed. Point at one; click to apply it.");
    return session_.repairs().empty() ? tr("No small repair was found. Add blocks, or clear letters.")
                                      : tr("Point at a repair; click to apply it.");
}

void FillPanel::listEntries() {
    for (const ScoredEntry& entry : session_.entries()) {
        list_->add({qt(entry.word), QString::number(entry.score), BoardWording::entry(entry.slot)},
                   [this, slot = entry.slot] {
                       workspace_.cursor.select(slot);
                       emit navigated();
                   });
    }
}

void FillPanel::listRepairs() {
    const Grid shown = session_.shownGrid();
    for (const Repair& repair : session_.repairs())
        list_->add(BoardWording::repair(shown, repair),
                   [this, index = list_->count()] { session_.applyRepair(index); });
}

} // namespace cwh
