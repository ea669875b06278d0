#include "crossword/why_panel.h"

#include "board/clue_text.h"
#include "board/enumeration.h"
#include "board/solving.h"
#include "model/board_wording.h"
#include "services/qt_text.h"

#include <QAccessible>

#include <algorithm>

namespace cwh {
namespace {

QString whyParagraph(const QString& heading, const QString& text) {
    const QString html = heading.isEmpty() ? "<i>" + text.toHtmlEscaped() + "</i>"
                                           : "<b>" + heading.toHtmlEscaped() + "</b> " + text.toHtmlEscaped();
    return "<p style='margin:0 0 4px 0'>" + html + "</p>";
}

} // namespace

WhyPanel::WhyPanel(Workspace& workspace) : workspace_(workspace), job_(workspace.jobs) {
    setObjectName("explanation");
    setWindowTitle(tr("Why?"));
    setAccessibleName(tr("Why this is the answer"));
    setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Ignored);
    setMinimumHeight(3 * fontMetrics().lineSpacing());
    document()->setDocumentMargin(0);
    connect(&workspace.cursor, &Cursor::moved, this, &WhyPanel::follow);
    connect(&workspace.document, &Document::changed, this, &WhyPanel::follow);
    connect(&workspace.lexicon, &Lexicon::changed, this, &WhyPanel::refresh);
    connect(&workspace.words(), &PuzzleWords::styleChosen, this, &WhyPanel::refresh);
}

QKeySequence WhyPanel::shortcut() {
    return tr("Ctrl+Shift+Y");
}

void WhyPanel::ask() {
    question_ = selectedQuestion();
    isAsked_ = true;
    refresh();
}

void WhyPanel::hideEvent(QHideEvent* /*event*/) {
    job_.cancel();
    workspace_.annotations.clear(Annotations::ClueSource::Explanation);
}

void WhyPanel::showEvent(QShowEvent* /*event*/) {
    follow();
    refresh();
}

WhyPanel::Question WhyPanel::selectedQuestion() const {
    const Document& document = workspace_.document;
    const auto answer = workspace_.cursor.answer();
    if (!answer)
        return {};
    const Clue& clue = document.puzzle().clue(answer->head());
    const bool full = isFull(document.grid(), *answer, document.layer());
    return {BoardWording::entry(*answer), isMissing(clue) ? "" : withEnumeration(clue),
            full ? spell(document.grid(), *answer, document.layer()) : ""};
}

/// A parse confirms a guess, so it waits to be asked for until the puzzle is finished.
bool WhyPanel::wouldSpoil() const {
    const Grid& grid = workspace_.document.grid();
    const auto isUnfinished = [&](Position at) {
        return grid.isOpen(at) && (grid[at].text(Layer::Guesses).empty() || isWrong(grid, at));
    };
    return workspace_.guardsAnswers() && std::ranges::any_of(grid.positions(), isUnfinished);
}

void WhyPanel::follow() {
    if (!isVisible())
        return;
    if (const Question selected = selectedQuestion(); std::exchange(question_, selected) != selected) {
        isAsked_ = false;
        refresh();
    }
}

void WhyPanel::refresh() {
    if (!isVisible())
        return;
    if (question_.entry.isEmpty())
        say(tr("Select an entry to have it explained."));
    else if (question_.clue.empty())
        say(tr("%1 has no clue to explain. Press F2 to add one.").arg(question_.entry));
    else if (question_.letters.empty())
        say(tr("Fill in or reveal %1 to have it explained.").arg(question_.entry));
    else if (!isAsked_ && wouldSpoil())
        say(tr("Press %1 to have %2 explained.")
                .arg(shortcut().toString(QKeySequence::NativeText), question_.entry));
    else
        explain();
}

void WhyPanel::explain() {
    say(tr("Thinking…"));
    job_.start(
        [question = question_, knowledge = workspace_.words().knowledge(), language = workspace_.language()](
            const JobContext&) { return explainEntry(knowledge, question.clue, question.letters, language); },
        [this](const EntryExplanation& explanation) { present(explanation); },
        [this](const QString& message) { say(message); });
}

void WhyPanel::present(const EntryExplanation& explanation) {
    QString html = whyParagraph(tr("%1:").arg(question_.entry), qt(question_.letters));
    for (const auto& [heading, text] : ExplanationWording::lines(explanation))
        html += whyParagraph(heading, text);
    setHtml(html);
    if (explanation.parse)
        workspace_.annotations.markClue(Annotations::ClueSource::Explanation, markedClue(*explanation.parse));
    setAccessibleDescription(toPlainText());
    if (isAsked_) {
        QAccessibleEvent alert(this, QAccessible::Alert);
        QAccessible::updateAccessibility(&alert);
    }
}

void WhyPanel::say(const QString& remark) {
    job_.cancel();
    workspace_.annotations.clear(Annotations::ClueSource::Explanation);
    clear();
    setPlaceholderText(remark);
    setAccessibleDescription(remark);
}

} // namespace cwh
