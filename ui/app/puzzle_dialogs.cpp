#include "app/puzzle_dialogs.h"

#include "board/markup.h"
#include "model/grid_editor.h"
#include "services/qt_text.h"
#include "ui_details_dialog.h"
#include "ui_size_dialog.h"

namespace cwh {
namespace {

QString shownText(const std::string& markup) {
    return qt(plainFromMarkup(markup, '\n'));
}

/// An unchanged field keeps its italics.
void takeText(std::string& markup, const QString& typed) {
    if (typed != shownText(markup))
        markup = markupFromPlain(typed.trimmed().toStdString());
}

} // namespace

void runResizeDialog(Workspace& workspace, QWidget* parent) {
    QDialog dialog(parent);
    Ui::SizeDialog form{};
    form.setupUi(&dialog);
    form.columns->setValue(workspace.document.grid().width());
    form.rows->setValue(workspace.document.grid().height());
    form.columns->selectAll();
    if (dialog.exec() == QDialog::Accepted)
        GridEditor(workspace).resize(form.columns->value(), form.rows->value());
}

void runDetailsDialog(Document& document, QWidget* parent) {
    QDialog dialog(parent);
    Ui::DetailsDialog form{};
    form.setupUi(&dialog);
    const Metadata& about = document.puzzle().about;
    form.title->setText(shownText(about.title));
    form.author->setText(shownText(about.author));
    form.copyright->setText(shownText(about.copyright));
    form.notes->setPlainText(shownText(about.notes));
    if (dialog.exec() != QDialog::Accepted)
        return;
    document.edit(dialog.windowTitle(), [&](Puzzle& puzzle) {
        takeText(puzzle.about.title, form.title->text());
        takeText(puzzle.about.author, form.author->text());
        takeText(puzzle.about.copyright, form.copyright->text());
        takeText(puzzle.about.notes, form.notes->toPlainText());
    });
}

} // namespace cwh
