#include "crossword/clue_list.h"

#include "board/references.h"
#include "crossword/clue_delegate.h"
#include "crossword/editor_draft.h"

#include <QKeyEvent>
#include <QScopedValueRollback>

namespace cwh {

ClueList::ClueList(Workspace& workspace, Direction direction)
    : document_(workspace.document), cursor_(workspace.cursor), direction_(direction),
      clues_(new ClueModel(workspace.document, direction, this)),
      delegate_(new ClueDelegate(this, std::bind_front(&ClueList::keepDraft, this))) {
    const bool across = direction == Direction::Across;
    setObjectName(across ? "acrossClues" : "downClues");
    setAccessibleName(across ? tr("Across clues") : tr("Down clues"));
    setModel(clues_);
    setItemDelegate(delegate_);
    setEditTriggers(DoubleClicked | EditKeyPressed);
    setResizeMode(Adjust);
    setWordWrap(true);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setVerticalScrollMode(ScrollPerPixel);
    viewport()->setAttribute(Qt::WA_Hover);

    connect(clues_, &ClueModel::textsChanged, this, &ClueList::scheduleDelayedItemsLayout);
    connect(&document_, &Document::changed, this, [this] {
        if (!document_.typedCell())
            markRelated();
    });
    connect(clues_, &ClueModel::modelReset, this, &ClueList::followCursor);
    connect(&cursor_, &Cursor::moved, this, &ClueList::followCursor);
    connect(this, &QListView::clicked, this, [this](const QModelIndex& index) {
        if (state() == EditingState)
            return;
        cursor_.select(clues_->slotAt(index));
        emit finished();
    });
    followCursor();
}

void ClueList::editSelected() {
    if (!selectionModel()->hasSelection())
        return;
    setFocus();
    edit(currentIndex());
}

void ClueList::currentChanged(const QModelIndex& current, const QModelIndex& previous) {
    QListView::currentChanged(current, previous);
    // On gaining focus a view makes its first row current, which is not the user's choice.
    if (!following_ && current.isValid() && previous.isValid())
        cursor_.select(clues_->slotAt(current));
}

/// QListView would lay out every row again. The model says when that is needed.
void ClueList::dataChanged(const QModelIndex& first, const QModelIndex& last, const QList<int>& roles) {
    QAbstractItemView::dataChanged(first, last, roles); // NOLINT(bugprone-parent-virtual-call)
}

void ClueList::closeEditor(QWidget* editor, QAbstractItemDelegate::EndEditHint hint) {
    if (hint == QAbstractItemDelegate::EditNextItem || hint == QAbstractItemDelegate::EditPreviousItem) {
        QListView::closeEditor(editor, QAbstractItemDelegate::NoHint);
        cursor_.goToEntry(hint == QAbstractItemDelegate::EditNextItem ? 1 : -1, false);
        emit editRequested();
        return;
    }
    const bool byKey =
        hint == QAbstractItemDelegate::SubmitModelCache || hint == QAbstractItemDelegate::RevertModelCache;
    QListView::closeEditor(editor, hint);
    if (byKey)
        emit finished();
}

void ClueList::keyPressEvent(QKeyEvent* event) {
    const bool enter = event->key() == Qt::Key_Return || event->key() == Qt::Key_Enter;
    if (enter && state() != EditingState && currentIndex().isValid()) {
        cursor_.select(clues_->slotAt(currentIndex()));
        emit finished();
    } else {
        QListView::keyPressEvent(event);
    }
}

void ClueList::keepDraft(QWidget* editor, const QModelIndex& index) {
    const auto write = [key = clues_->slotAt(index).key()](Puzzle& puzzle, const QString& text) {
        ClueModel::writeClue(puzzle, key, text);
    };
    new EditorDraft(document_.drafts(), editor, write, [this, editor] {
        commitData(editor);
        closeEditor(editor, QAbstractItemDelegate::SubmitModelCache);
    });
}

void ClueList::markRelated() {
    QList<int> rows;
    marked_ = cursor_.slot();
    if (marked_)
        for (const Slot& related : relatedSlots(document_.puzzle(), document_.slotMap(), *marked_))
            if (related.direction == direction_)
                rows << clues_->indexThrough(related.start).row();
    delegate_->setRelated(rows);
}

void ClueList::followCursor() {
    const QScopedValueRollback guard(following_, true);
    const QModelIndex index = clues_->indexThrough(cursor_.position());
    const bool selected = index.isValid() && cursor_.direction() == direction_;
    delegate_->setCrossing(selected ? QModelIndex() : index);
    if (marked_ != cursor_.slot())
        markRelated();
    if (!selected)
        clearSelection();
    if (index.isValid())
        selectionModel()->setCurrentIndex(index, selected ? QItemSelectionModel::ClearAndSelect
                                                          : QItemSelectionModel::NoUpdate);
}

} // namespace cwh
