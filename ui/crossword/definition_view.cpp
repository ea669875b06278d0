#include "crossword/definition_view.h"

#include "base/spelling.h"
#include "kit/icons.h"
#include "kit/theme.h"
#include "kit/widgets.h"
#include "model/recall_wording.h"
#include "services/qt_text.h"

#include <QEvent>
#include <QScrollBar>
#include <QShortcut>
#include <QTextBrowser>

namespace cwh {
namespace {

QString mutedItalics(const QString& text) {
    return QStringLiteral("<i style='color:%1'>%2</i>")
        .arg(Theme::current().muted.name(), text.toHtmlEscaped());
}

QString synonymLinks(const Sense& sense) {
    QStringList links;
    for (const std::string& synonym : sense.synonyms)
        links << QStringLiteral("<a href='define:%1' style='color:%2; text-decoration:none'>%3</a>")
                     .arg(QUrl::toPercentEncoding(qt(synonym)), Theme::current().accent.name(),
                          qt(synonym).toHtmlEscaped());
    return links.isEmpty() ? QString() : " – " + links.join(", ");
}

} // namespace

DefinitionView::DefinitionView() : back_(new QToolButton), text_(new QTextBrowser) {
    back_->setObjectName("definitionBack");
    back_->setAccessibleName(tr("Back"));
    back_->setIcon(themedIcon("stepBack"));
    back_->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
    back_->setToolTip(tr("Back to the previous word (Alt+Left)"));
    back_->setFocusPolicy(Qt::TabFocus);
    setRole(back_, "fold");
    text_->setObjectName("definition");
    text_->setAccessibleName(tr("Definition"));
    text_->setPlaceholderText(
        tr("In a pattern, ? is any letter and * is any number of them. F1 shows examples."));
    text_->setOpenLinks(false);
    text_->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    text_->setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Ignored);

    QVBoxLayout* column = makeColumn(this);
    column->setSpacing(0);
    column->addWidget(back_, 0, Qt::AlignLeft);
    column->addWidget(text_, 1);

    connect(text_, &QTextBrowser::anchorClicked, this, &DefinitionView::follow);
    connect(back_, &QToolButton::clicked, this, &DefinitionView::goBack);
    // As the button's child, it works only while the button shows.
    connect(new QShortcut(tr("Alt+Left"), back_), &QShortcut::activated, this, &DefinitionView::goBack);
    showPage();
}

void DefinitionView::define(const QString& spelling, const QString& reason, const QString& advice,
                            Definitions definitions, PastClues pastClues) {
    pastClues_ = std::move(pastClues);
    definitions_ = std::move(definitions);
    trail_ = {{spelling, reason, advice}};
    showPage();
}

void DefinitionView::clear() {
    trail_.clear();
    showPage();
}

QSize DefinitionView::minimumSizeHint() const {
    return {0, 2 * fontMetrics().lineSpacing() + 10};
}

void DefinitionView::changeEvent(QEvent* event) {
    // The text holds the theme's colours.
    if (event->type() == QEvent::PaletteChange && !trail_.empty())
        showPage();
}

void DefinitionView::follow(const QUrl& synonym) {
    trail_.back().scrolled = text_->verticalScrollBar()->value();
    trail_.push_back({synonym.path()});
    showPage();
}

void DefinitionView::goBack() {
    if (back_->hasFocus())
        text_->setFocus();
    trail_.pop_back();
    showPage();
}

void DefinitionView::showPage() {
    back_->setVisible(trail_.size() > 1);
    if (trail_.empty()) {
        text_->clear();
        return;
    }
    if (trail_.size() > 1) {
        constexpr int widestName = 150;
        QString previous = fontMetrics().elidedText(trail_.rbegin()[1].spelling, Qt::ElideRight, widestName);
        back_->setText(tr("Back to %1").arg(previous.replace('&', "&&")));
    }
    const Page& page = trail_.back();
    QStringList lines = linesFor(page.spelling);
    if (!page.reason.isEmpty())
        lines.prepend(mutedItalics(page.reason));
    lines.first().prepend(QStringLiteral("<b>%1</b> ").arg(page.spelling.toHtmlEscaped()));
    if (!page.advice.isEmpty())
        lines << mutedItalics(page.advice);
    lines << earlierLinesFor(page.spelling);
    const QString paragraph = "<p style='margin:0 0 4px 0'>";
    text_->setHtml(paragraph + lines.join("</p>" + paragraph) + "</p>");
    text_->verticalScrollBar()->setValue(page.scrolled);
}

QStringList DefinitionView::linesFor(const QString& spelling) const {
    const std::string word = gridForm(spelling.toStdString());
    QStringList lines;
    // Cues come first: they are short, and most names are missing or wrong in WordNet.
    for (const Cues& cues : definitions_.cues(word)) {
        QStringList texts;
        std::ranges::transform(cues.texts, std::back_inserter(texts),
                               [](const auto& text) { return qt(text); });
        lines << (cues.form.empty() ? QString() : mutedItalics(qt(cues.form)) + ' ') +
                     texts.join(" · ").toHtmlEscaped();
    }
    for (const Sense& sense : definitions_.senses(word))
        lines << mutedItalics(qt(sense.form.empty() ? nameOf(sense.part) : sense.form)) + ' ' +
                     qt(sense.text).toHtmlEscaped() + synonymLinks(sense);
    if (lines.isEmpty())
        lines << mutedItalics(tr("has no definition in the dictionary"));
    return lines;
}

QStringList DefinitionView::earlierLinesFor(const QString& spelling) const {
    constexpr std::size_t mostShown = 20;
    const std::vector<EarlierClue> clues = earlierClues(spelling.toStdString(), pastClues_);
    if (clues.empty())
        return {};
    QStringList lines{"<b>" + RecallWording::heading(clues).toHtmlEscaped() + "</b>"};
    for (const EarlierClue& earlier : std::span(clues).first(std::min(clues.size(), mostShown)))
        lines << qt(earlier.clue.text).toHtmlEscaped() + ' ' + mutedItalics(RecallWording::when(earlier));
    return lines;
}

} // namespace cwh
