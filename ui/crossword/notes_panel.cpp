#include "crossword/notes_panel.h"

#include "board/enumeration.h"
#include "crossword/editor_draft.h"
#include "kit/widgets.h"
#include "services/qt_text.h"

#include <QPlainTextEdit>
#include <QTextBrowser>

namespace cwh {
namespace {

/// Safe to display: a puzzle's markup cannot refer to a file, image or link, and other text is escaped.
QString settersHtml(const Puzzle& puzzle) {
    const Metadata& about = puzzle.about;
    QStringList credits{about.title.empty() ? QString() : "<b>" + qt(about.title) + "</b>", qt(about.author),
                        qt(about.copyright)};
    credits.removeAll(QString());
    QStringList paragraphs{credits.join(" · "), qt(about.intro), qt(about.notes)};
    const std::string* heading = nullptr;
    for (const OtherClue& other : puzzle.otherClues) {
        if (!heading || *heading != other.heading)
            paragraphs << "<b>" + qt(other.heading).toHtmlEscaped() + "</b>";
        heading = &other.heading;
        paragraphs.back() +=
            "<br><b>" + qt(other.label).toHtmlEscaped() + "</b> " + qt(markupWithEnumeration(other.clue));
    }
    paragraphs.removeAll(QString());
    return paragraphs.isEmpty() ? QString() : "<p>" + paragraphs.join("</p><p>") + "</p>";
}

} // namespace

NotesPanel::NotesPanel(Document& document)
    : document_(document), setters_(new QTextBrowser), own_(new QPlainTextEdit) {
    setWindowTitle(tr("Notes"));
    setters_->setObjectName("settersNotes");
    setters_->setAccessibleName(tr("About this puzzle"));
    setters_->setMinimumHeight(2 * fontMetrics().height());
    setters_->document()->setDocumentMargin(0);
    own_->setObjectName("ownNotes");
    own_->setAccessibleName(tr("Your notes"));
    own_->setPlaceholderText(tr("Your notes, kept with your guesses"));
    own_->setTabChangesFocus(true);
    own_->setMinimumHeight(3 * fontMetrics().height());
    for (QWidget* part : QList<QWidget*>{setters_, own_})
        part->setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Ignored);
    QVBoxLayout* column = makeColumn(this);
    column->addWidget(setters_, 3);
    column->addWidget(own_, 2);

    connect(own_, &QPlainTextEdit::textChanged, this, [this] {
        document_.edit(
            tr("Notes"),
            [this](Puzzle& puzzle) { puzzle.progress.notes = own_->toPlainText().toStdString(); },
            Document::Merge::WithPrevious);
    });
    new EditorDraft(document.drafts(), own_,
                    [](Puzzle& puzzle, const QString& text) { puzzle.progress.notes = text.toStdString(); });
    connect(&document, &Document::changed, this, &NotesPanel::refresh);
    refresh();
}

void NotesPanel::refresh() {
    if (const QString html = settersHtml(document_.puzzle()); std::exchange(shown_, html) != html)
        setters_->setHtml(html);
    setters_->setVisible(!shown_.isEmpty());
    if (const QString notes = qt(document_.puzzle().progress.notes); notes != own_->toPlainText()) {
        const QSignalBlocker quiet(own_);
        own_->setPlainText(notes);
    }
}

} // namespace cwh
