#include "crossword/clue_bar.h"

#include "board/enumeration.h"
#include "board/markup.h"
#include "crossword/clue_marking.h"
#include "crossword/why_panel.h"
#include "kit/theme.h"
#include "kit/widgets.h"
#include "model/board_wording.h"
#include "services/qt_text.h"

#include <QEvent>
#include <QHBoxLayout>

namespace cwh {
namespace {

constexpr double clueScale = 1.2;
constexpr double keyScale = 0.8;

} // namespace

ClueBar::ClueBar(const Workspace& workspace)
    : workspace_(workspace), name_(makeLabel({}, "chip")), text_(makeParagraph()), key_(makeLabel({})),
      why_(makeButton(tr("Why?"), "askWhy")) {
    setRole(this, "card");
    name_->setObjectName("entryName");
    text_->setObjectName("entryClue");
    text_->setTextFormat(Qt::RichText);
    text_->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
    key_->setObjectName("clueKey");
    key_->setTextFormat(Qt::RichText);
    key_->setFont(scaled(font(), keyScale));
    key_->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    why_->setToolTip(
        tr("Explain this answer (%1)").arg(WhyPanel::shortcut().toString(QKeySequence::NativeText)));
    why_->setFocusPolicy(Qt::TabFocus);
    layOut();

    connect(why_, &QPushButton::clicked, this, &ClueBar::whyAsked);
    connect(&workspace.annotations, &Annotations::clueMarksChanged, this, &ClueBar::refresh);
    connect(&workspace.words(), &PuzzleWords::styleChosen, this, &ClueBar::refresh);
    connect(&workspace.lexicon, &Lexicon::changed, this, &ClueBar::refresh);
    connect(&workspace.document, &Document::changed, this, &ClueBar::refresh);
    connect(&workspace.cursor, &Cursor::moved, this, &ClueBar::refresh);
    refresh();
}

void ClueBar::mouseDoubleClickEvent(QMouseEvent* /*event*/) {
    emit editRequested();
}

void ClueBar::changeEvent(QEvent* event) {
    // The marks hold the theme's colours.
    if (event->type() == QEvent::PaletteChange && !key_->isHidden())
        refresh();
    QFrame::changeEvent(event);
}

void ClueBar::resizeEvent(QResizeEvent* /*event*/) {
    fitText();
}

void ClueBar::layOut() {
    auto* lines = new QVBoxLayout;
    lines->setSpacing(0);
    lines->addWidget(text_, 1);
    lines->addWidget(key_);
    auto* row = new QHBoxLayout(this);
    row->setContentsMargins(10, 3, 10, 3);
    row->setSpacing(12);
    row->addWidget(name_, 0, Qt::AlignVCenter);
    row->addLayout(lines, 1);
    row->addWidget(why_, 0, Qt::AlignVCenter);
}

void ClueBar::refresh() {
    const auto answer = workspace_.cursor.answer();
    Clue clue = answer ? workspace_.document.puzzle().clue(answer->head()) : Clue();
    const bool hasText = !clue.text.empty();
    if (!answer) {
        const bool open = workspace_.document.grid().isOpen(workspace_.cursor.position());
        name_->setText(open ? tr("Cell") : tr("Block"));
        text_->setText(open ? tr("This cell is not part of an entry") : tr("Press . to remove the block"));
    } else {
        name_->setText(BoardWording::entry(*answer));
        if (!hasText)
            clue.text = markupFromPlain(tr("No clue yet: press F2 to add one").toStdString());
        text_->setText(qt(markupWithEnumeration(clue, answer->length())));
    }
    setRole(text_, hasText ? "" : "muted");
    showMarks(answer ? withEnumeration(clue, answer->length()) : "");
    const Document& document = workspace_.document;
    const bool isCryptic = workspace_.words().isCryptic();
    why_->setVisible(isCryptic && answer && hasText && isFull(document.grid(), *answer, document.layer()));
    // A fixed height, so that the grid does not jump from clue to clue.
    setFixedHeight(2 * QFontMetrics(scaled(font(), clueScale)).lineSpacing() + 16 +
                   (isCryptic ? key_->fontMetrics().height() / 2 : 0));
    layout()->activate();
    fitText();
}

void ClueBar::showMarks(const std::string& text) {
    const MarkedClue marked{text, workspace_.annotations.marksOn(text)};
    if (!marked.marks.empty())
        text_->setText(ClueMarking::html(marked));
    text_->setAccessibleDescription(ClueMarking::spoken(marked));
    key_->setText(ClueMarking::key(marked));
    key_->setVisible(!marked.marks.empty());
}

void ClueBar::fitText() {
    for (const double scale : {clueScale, 1.0, 0.85}) {
        text_->setFont(scaled(font(), scale));
        if (text_->heightForWidth(text_->width()) <= text_->height())
            return;
    }
}

} // namespace cwh
