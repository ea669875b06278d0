#include "crossword/match_cover.h"

#include "kit/theme.h"
#include "kit/widgets.h"

namespace cwh {

MatchCover::MatchCover()
    : count_(makeLabel({})), reason_(makeParagraph({}, "muted")), lift_(makeButton({}, "liftCover")),
      tip_(makeParagraph(tr("To look something up, type a pattern (Ctrl+F) or a meaning (Ctrl+M)."),
                         "muted")) {
    setObjectName("matchCover");
    setAttribute(Qt::WA_StyledBackground);
    setRole(this, "well");
    count_->setObjectName("matchCount");
    count_->setFont(scaled(font(), 1.45, QFont::DemiBold));
    lift_->setAccessibleName(tr("Show the words"));
    lift_->setToolTip(tr("For this entry only. Edit ▸ Preferences can show them always."));
    lift_->setFocusPolicy(Qt::TabFocus);
    tip_->setFont(scaled(font(), 0.92));
    setFocusProxy(lift_);

    auto* column = new QVBoxLayout(this);
    column->setContentsMargins(12, 6, 12, 10);
    column->setSizeConstraint(QLayout::SetNoConstraint);
    column->setSpacing(6);
    column->addStretch(2);
    column->addWidget(count_);
    column->addWidget(reason_);
    column->addSpacing(4);
    column->addWidget(lift_, 0, Qt::AlignHCenter);
    column->addStretch(3);
    column->addWidget(tip_);
    for (QLabel* label : {count_, reason_, tip_})
        label->setAlignment(Qt::AlignCenter);

    connect(lift_, &QPushButton::clicked, this, &MatchCover::lifted);
}

void MatchCover::showCount(int fitting, bool hasOthers) {
    count_->setText(fitting > 0 ? tr("%Ln words fit", nullptr, fitting) : tr("No word fits"));
    reason_->setText(fitting > 0 ? tr("Hidden, so that nothing is spoiled.")
                                 : tr("The dictionary may lack the answer."));
    lift_->setText(fitting > 0 ? tr("Show (F10)") : tr("Show the nearest (F10)"));
    lift_->setAccessibleDescription(count_->text());
    lift_->setVisible(fitting > 0 || hasOthers);
}

QSize MatchCover::minimumSizeHint() const {
    return {0, 5 * fontMetrics().lineSpacing()};
}

void MatchCover::resizeEvent(QResizeEvent* /*event*/) {
    const int lines = height() / fontMetrics().lineSpacing();
    reason_->setVisible(lines >= 8);
    tip_->setVisible(lines >= 13);
}

} // namespace cwh
