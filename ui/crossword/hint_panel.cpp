#include "crossword/hint_panel.h"

#include "kit/theme.h"
#include "kit/widgets.h"

#include <QAccessible>
#include <QGridLayout>
#include <QTextBrowser>

#include <algorithm>

namespace cwh {

HintPanel::HintPanel(HintSession& session)
    : session_(session), buttons_(new QGridLayout), told_(new QTextBrowser) {
    setWindowTitle(tr("Hints"));
    buttons_->setSpacing(4);
    for (const HintChoice& choice : choices()) {
        QPushButton* button = makeButton(choice.label, choice.name, "compact");
        button->setToolTip(QString(choice.question).remove('&'));
        button->setAccessibleDescription(button->toolTip());
        button->setFocusPolicy(Qt::TabFocus);
        connect(button, &QPushButton::clicked, this, [this, step = choice.step] { session_.ask(step); });
        button->setParent(this);
        stepButtons_.emplace_back(choice.step, button);
    }
    told_->setObjectName("hintsTold");
    told_->setAccessibleName(tr("Hints for this entry"));
    told_->setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Ignored);
    told_->document()->setDocumentMargin(0);
    QVBoxLayout* column = makeColumn(this);
    column->addLayout(buttons_);
    column->addWidget(told_, 1);
    connect(&session, &HintSession::changed, this, &HintPanel::refresh);
    refresh();
}

std::vector<HintChoice> HintPanel::choices() {
    return {{HintStep::NextEntry, "hintNextEntry", tr("Where next"), tr("Which Entry to Try &Next")},
            {HintStep::Mistakes, "hintMistakes", tr("Mistakes"), tr("Whether a Letter Is &Wrong")},
            {HintStep::Kind, "hintKind", tr("Kind"), tr("The &Kind of Answer")},
            {HintStep::Definition, "hintDefinition", tr("Definition"), tr("A &Definition")},
            {HintStep::Wordplay, "hintWordplay", tr("Wordplay"), tr("The Kind of Word&play")},
            {HintStep::Indicator, "hintIndicator", tr("Indicator"), tr("The &Indicator")},
            {HintStep::Pieces, "hintPieces", tr("Pieces"), tr("The Pie&ces")},
            {HintStep::Letter, "hintLetter", tr("A letter"), tr("One &Letter")},
            {HintStep::Word, "hintWord", tr("The word"), tr("The Whole W&ord")}};
}

void HintPanel::followStyle() {
    constexpr int buttonsInRow = 3;
    constexpr int linesForPlain = 3;
    constexpr int linesForCryptic = 6;
    const auto offered = std::ranges::count_if(
        stepButtons_, [this](const auto& entry) { return session_.offers(entry.first); });
    if (offered == buttons_->count())
        return;
    const int lines = session_.offers(HintStep::Pieces) ? linesForCryptic : linesForPlain;
    told_->setMinimumHeight(lines * fontMetrics().lineSpacing());
    int place = 0;
    for (const auto& [step, button] : stepButtons_) {
        buttons_->removeWidget(button);
        button->setVisible(session_.offers(step));
        if (session_.offers(step)) {
            buttons_->addWidget(button, place / buttonsInRow, place % buttonsInRow);
            ++place;
        }
    }
}

void HintPanel::showEvent(QShowEvent* event) {
    followStyle();
    QWidget::showEvent(event);
}

void HintPanel::refresh() {
    if (isVisible())
        followStyle();
    const QStringList told = session_.told();
    // The newest hint uses the widget's own colour, which follows theme changes.
    const QString muted = "color:" + Theme::current().muted.name();
    QString html;
    for (const QString& text : told) // The newest goes on top.
        html.prepend(QStringLiteral("<p style='margin:0 0 6px 0; %1'>%2</p>")
                         .arg(text == told.last() ? QString() : muted, text.toHtmlEscaped()));
    const QString before = told_->toPlainText();
    told_->setPlaceholderText(session_.isBusy() ? tr("Thinking…") : tr("Each hint reveals a little more."));
    told_->setHtml(html);
    if (isVisible() && !told.isEmpty() && told_->toPlainText() != before) {
        told_->setAccessibleDescription(told.last());
        QAccessibleEvent alert(told_, QAccessible::Alert);
        QAccessible::updateAccessibility(&alert);
    }
}

} // namespace cwh
