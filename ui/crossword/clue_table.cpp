#include "crossword/clue_table.h"

#include "board/markup.h"
#include "crossword/clue_table_delegate.h"
#include "crossword/editor_draft.h"
#include "model/clue_model.h"
#include "solving/enumerating.h"

#include <QHeaderView>
#include <QKeyEvent>
#include <QLineEdit>

namespace cwh {

ClueTable::ClueTable(Workspace& workspace, ClueTableModel& clues) : workspace_(workspace), clues_(clues) {
    setObjectName("clueTable");
    setAccessibleName(tr("Answers and clues"));
    setModel(&clues);
    auto* delegate = new ClueTableDelegate(this);
    setItemDelegate(delegate);
    setEditTriggers(NoEditTriggers);
    setSelectionBehavior(SelectRows);
    setSelectionMode(SingleSelection);
    setTabKeyNavigation(false);
    setShowGrid(false);
    setVerticalScrollMode(ScrollPerPixel);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    // A bar that came and went would change the wrapping that decides whether it is needed.
    setVerticalScrollBarPolicy(Qt::ScrollBarAlwaysOn);
    verticalHeader()->hide();
    horizontalHeader()->setSectionsClickable(false);
    horizontalHeader()->setHighlightSections(false);
    horizontalHeader()->setDefaultAlignment(Qt::AlignLeft | Qt::AlignVCenter);
    horizontalHeader()->setSectionResizeMode(QHeaderView::Fixed);

    connect(delegate, &ClueTableDelegate::editorCreated, this, &ClueTable::watchEditor);
    connect(&clues, &ClueTableModel::modelAboutToBeReset, this, [this] { editor_.clear(); });
    connect(&clues, &ClueTableModel::refreshed, this, &ClueTable::fitColumns);
    connect(&clues, &ClueTableModel::refreshed, this, &ClueTable::followCursor);
    connect(&workspace.cursor, &Cursor::moved, this, &ClueTable::followCursor);
}

void ClueTable::editClue() {
    editRow(currentIndex().row());
}

void ClueTable::useClue(const QString& plain) {
    const int row = currentIndex().row();
    if (row < 0)
        return;
    // Committed first, so that Undo brings the typing back.
    finishEditing();
    clues_.adopt(row, ClueModel::editableText(markupFromPlain(plain.toStdString())));
    editRow(row);
}

std::string ClueTable::currentClue() const {
    const QModelIndex clue = currentIndex().siblingAtColumn(ClueTableModel::ClueColumn);
    const QString text =
        editor_ && clue == currentIndex() ? editor_->text() : clue.data(Qt::EditRole).toString();
    return plainFromMarkup(markupFromHtml(text.trimmed().toStdString()));
}

void ClueTable::closeEditor(QWidget* editor, QAbstractItemDelegate::EndEditHint hint) {
    const QModelIndex edited = currentIndex();
    editor_.clear();
    QTableView::closeEditor(editor, QAbstractItemDelegate::NoHint);
    emit typed(); // The typing may have been dropped.
    const bool isClue = edited.column() == ClueTableModel::ClueColumn;
    switch (hint) {
    case QAbstractItemDelegate::SubmitModelCache:
        // Enter approves a draft as it stands.
        if (isClue && !edited.siblingAtColumn(ClueTableModel::DraftColumn).data().toString().isEmpty())
            clues_.adopt(edited.row(), edited.data(Qt::EditRole).toString());
        editRow(edited.row() + 1);
        break;
    case QAbstractItemDelegate::EditNextItem:
        if (isClue && !isColumnHidden(ClueTableModel::LengthsColumn))
            editRow(edited.row(), ClueTableModel::LengthsColumn);
        else
            editRow(edited.row() + 1);
        break;
    case QAbstractItemDelegate::EditPreviousItem: editRow(edited.row() - (isClue ? 1 : 0)); break;
    case QAbstractItemDelegate::RevertModelCache: emit finished(); break;
    case QAbstractItemDelegate::NoHint: break;
    }
}

void ClueTable::keyPressEvent(QKeyEvent* event) {
    const int row = currentIndex().row();
    const int page = std::max(1, viewport()->height() / std::max(1, rowHeight(row)) - 1);
    switch (event->key()) {
    case Qt::Key_Up: return editRow(row - 1);
    case Qt::Key_Down: return editRow(row + 1);
    case Qt::Key_PageUp: return editRow(row - page);
    case Qt::Key_PageDown: return editRow(row + page);
    default: break;
    }
    // Saving, or a visit to another window, closes the editor; the next key opens it again.
    if (editor_ || event->text().isEmpty())
        return event->ignore();
    editClue();
    if (editor_ && event->text().front().isPrint()) {
        editor_->end(false);
        editor_->insert(event->text());
    }
}

void ClueTable::mousePressEvent(QMouseEvent* event) {
    if (const QModelIndex index = indexAt(event->pos()); index.isValid())
        editRow(index.row(), index.column() == ClueTableModel::LengthsColumn ? index.column()
                                                                             : ClueTableModel::ClueColumn);
}

void ClueTable::resizeEvent(QResizeEvent* event) {
    QTableView::resizeEvent(event);
    fitColumns();
    scrollTo(currentIndex());
}

void ClueTable::watchEditor(QWidget* editor, const QModelIndex& index) {
    editor_ = static_cast<QLineEdit*>(editor);
    connect(editor_, &QLineEdit::textChanged, this, &ClueTable::typed);
    new EditorDraft(workspace_.document.drafts(), editor, clues_.writerFor(index),
                    [this] { finishEditing(); });
}

void ClueTable::finishEditing() {
    if (QLineEdit* editor = editor_) {
        editor_.clear(); // The commit leads back here.
        commitData(editor);
        closeEditor(editor, QAbstractItemDelegate::NoHint);
    }
}

void ClueTable::editRow(int row, int column) {
    finishEditing();
    setFocus();
    if (clues_.rowCount() == 0)
        return;
    const QModelIndex index = clues_.index(std::clamp(row, 0, clues_.rowCount() - 1), column);
    if (const Answer answer = clues_.answerAt(index.row()); workspace_.cursor.answer() != answer)
        workspace_.cursor.select(answer.head());
    setCurrentIndex(index);
    scrollTo(index.siblingAtRow(index.row() + 1)); // The next answer shows too.
    scrollTo(index);
    edit(index);
}

void ClueTable::followCursor() {
    const auto answer = workspace_.cursor.answer();
    const int row = answer ? clues_.rowOf(*answer) : -1;
    if (row == currentIndex().row())
        return;
    const bool wasTyping = editor_ && editor_->hasFocus();
    finishEditing();
    setCurrentIndex(clues_.index(row, ClueTableModel::ClueColumn));
    if (wasTyping && row >= 0)
        edit(currentIndex());
}

void ClueTable::fitColumns() {
    using enum ClueTableModel::Column;
    if (clues_.rowCount() == 0)
        return;
    bool hasLengths = wantsEnumerations(workspace_.document.puzzle());
    for (int row = 0; row < clues_.rowCount() && !hasLengths; ++row)
        hasLengths = !clues_.index(row, LengthsColumn).data().toString().isEmpty();
    setColumnHidden(LengthsColumn, !hasLengths);
    setColumnHidden(DraftColumn, clues_.draftCount() == 0);
    int room = viewport()->width();
    for (const int column : {EntryColumn, AnswerColumn, LengthsColumn, DraftColumn}) {
        if (isColumnHidden(column))
            continue;
        // Not from sizeHintForColumn(), which measures the text as it is wrapped now.
        int width = horizontalHeader()->sectionSizeHint(column);
        QStyleOptionViewItem option;
        initViewItemOption(&option);
        option.features &= ~QStyleOptionViewItem::WrapText;
        for (int row = 0; row < clues_.rowCount(); ++row)
            width = std::max(width, itemDelegate()->sizeHint(option, clues_.index(row, column)).width());
        setColumnWidth(column, std::min(width, viewport()->width() / 3));
        room -= columnWidth(column);
    }
    setColumnWidth(ClueColumn, room);
    resizeRowsToContents();
}

} // namespace cwh
