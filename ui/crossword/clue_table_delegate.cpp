#include "crossword/clue_table_delegate.h"

#include "kit/theme.h"

#include <QKeyEvent>
#include <QLineEdit>
#include <QRegularExpressionValidator>

namespace cwh {

QSize ClueTableDelegate::sizeHint(const QStyleOptionViewItem& option, const QModelIndex& index) const {
    constexpr QSize padding(6, 10);
    return QStyledItemDelegate::sizeHint(option, index).expandedTo({0, option.fontMetrics.height()}) +
           padding;
}

QWidget* ClueTableDelegate::createEditor(QWidget* parent, const QStyleOptionViewItem& /*option*/,
                                         const QModelIndex& index) const {
    auto* editor = new QLineEdit(parent);
    editor->setObjectName("clueEditor");
    editor->setAccessibleName(index.data(Qt::AccessibleDescriptionRole).toString());
    if (index.column() == ClueTableModel::LengthsColumn)
        editor->setValidator(
            new QRegularExpressionValidator(QRegularExpression("([0-9][0-9,.' -]*)?"), editor));
    emit editorCreated(editor, index);
    return editor;
}

void ClueTableDelegate::setEditorData(QWidget* editor, const QModelIndex& index) const {
    // A change to the puzzle, such as new drafts, must not overwrite a half-typed clue.
    auto* line = static_cast<QLineEdit*>(editor);
    if (line->isModified())
        return;
    line->setText(index.data(Qt::EditRole).toString());
    line->selectAll();
}

void ClueTableDelegate::initStyleOption(QStyleOptionViewItem* option, const QModelIndex& index) const {
    QStyledItemDelegate::initStyleOption(option, index);
    const Theme& theme = Theme::current();
    const int column = index.column();
    const bool isDraft = !index.siblingAtColumn(ClueTableModel::DraftColumn).data().toString().isEmpty();
    option->state &= ~QStyle::State_HasFocus;
    option->font.setBold(column == ClueTableModel::EntryColumn);
    option->font.setItalic(column == ClueTableModel::ClueColumn && isDraft);
    const QColor colour = column == ClueTableModel::DraftColumn     ? theme.accent
                          : column == ClueTableModel::LengthsColumn ? theme.muted
                                                                    : theme.text;
    option->palette.setColor(QPalette::Text, colour);
    option->palette.setColor(QPalette::HighlightedText, colour);
}

bool ClueTableDelegate::eventFilter(QObject* watched, QEvent* event) {
    // An editor is nearly always open. With no typing to undo, it leaves Undo and Redo to the puzzle.
    if (const auto* line = qobject_cast<QLineEdit*>(watched);
        line && event->type() == QEvent::ShortcutOverride) {
        const auto* key = static_cast<QKeyEvent*>(event);
        if ((key->matches(QKeySequence::Undo) && !line->isUndoAvailable()) ||
            (key->matches(QKeySequence::Redo) && !line->isRedoAvailable()))
            return true;
    }
    return QStyledItemDelegate::eventFilter(watched, event);
}

} // namespace cwh
