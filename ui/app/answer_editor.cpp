#include "app/answer_editor.h"

#include "app/prompts.h"
#include "base/error.h"
#include "formats/file_content.h"
#include "formats/files.h"
#include "kit/action_list.h"
#include "kit/theme.h"
#include "kit/widgets.h"
#include "model/build_wording.h"
#include "services/qt_text.h"

#include <QFileDialog>
#include <QPlainTextEdit>
#include <QTextBlock>

namespace cwh {

AnswerEditor::AnswerEditor(QWidget* parent)
    : QWidget(parent), edit_(new QPlainTextEdit),
      problems_(new ActionList("answerProblems", tr("Problems"))) {
    edit_->setObjectName("answers");
    edit_->setAccessibleName(tr("Answers and clues"));
    edit_->setPlaceholderText(
        tr("Type an answer a line, with a clue after a comma if you like, or paste cells "
           "from a spreadsheet. Square brackets make a rebus: SWEET[HEART]."));
    edit_->setTabChangesFocus(true);
    edit_->setLineWrapMode(QPlainTextEdit::NoWrap);
    edit_->setTabStopDistance(fontMetrics().averageCharWidth() * 16);
    problems_->setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Ignored);
    QVBoxLayout* column = makeColumn(this);
    column->addWidget(edit_, 3);
    column->addWidget(problems_, 2);
    setFocusProxy(edit_);
    connect(edit_, &QPlainTextEdit::textChanged, this, &AnswerEditor::textChanged);
}

QString AnswerEditor::text() const {
    return edit_->toPlainText();
}

void AnswerEditor::setText(const QString& text) {
    edit_->setPlainText(text);
}

void AnswerEditor::chooseFile() {
    const QString path = QFileDialog::getOpenFileName(this, tr("Open a List of Answers"), {},
                                                      tr("Lists (*.csv *.tsv *.txt);;All files (*)"));
    if (path.isEmpty())
        return;
    try {
        const FileContent file(readFile(path, mostAnswerListMegabytes * megabyte));
        // A file that is no list must not replace what was typed.
        readAnswerList(file.text);
        edit_->selectAll();
        edit_->insertPlainText(qt(file.text));
        edit_->moveCursor(QTextCursor::Start);
    } catch (const Error& error) {
        ask(this, {tr("The list could not be opened"), error.what()});
    }
}

void AnswerEditor::showProblems(const std::vector<EntryProblem>& problems, const BuildRequest& request) {
    const Theme& theme = Theme::current();
    QList<QTextEdit::ExtraSelection> marks;
    problems_->removeAll();
    for (const EntryProblem& problem : problems) {
        const bool isWarning = problem.effect == EntryProblem::Effect::Warning;
        problems_->add({.text = BuildWording::problem(problem, request), .isWarning = !isWarning},
                       [this, line = problem.entry.line] { goToLine(line); });
        if (const QTextBlock block = edit_->document()->findBlockByNumber(problem.entry.line - 1);
            block.isValid()) {
            QTextCharFormat wash;
            wash.setBackground(isWarning ? theme.accentWash : mixed(theme.surface, theme.bad, 0.2F));
            wash.setProperty(QTextFormat::FullWidthSelection, true);
            marks.push_back({QTextCursor(block), wash});
        }
    }
    edit_->setExtraSelections(marks);
    problems_->setVisible(!problems.empty());
}

void AnswerEditor::goToLine(int line) {
    if (const QTextBlock block = edit_->document()->findBlockByNumber(line - 1); block.isValid())
        edit_->setTextCursor(QTextCursor(block));
    edit_->setFocus();
}

} // namespace cwh
