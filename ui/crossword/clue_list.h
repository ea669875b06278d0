#pragma once

#include "model/clue_model.h"
#include "model/workspace.h"

#include <QListView>

namespace cwh {

class ClueDelegate;

/// The clues of one direction. The list follows the cursor, and the cursor follows the list.
class ClueList : public QListView {
    Q_OBJECT

public:
    ClueList(Workspace& workspace, Direction direction);

    /// Opens the editor if the selected entry is in this list.
    void editSelected();

signals:
    /// The focus should return to the grid.
    void finished();
    /// The next clue to edit may be in the other list.
    void editRequested();

protected:
    void currentChanged(const QModelIndex& current, const QModelIndex& previous) override;
    void dataChanged(const QModelIndex& first, const QModelIndex& last, const QList<int>& roles) override;
    void closeEditor(QWidget* editor, QAbstractItemDelegate::EndEditHint hint) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    void keepDraft(QWidget* editor, const QModelIndex& index);
    void followCursor();
    void markRelated();

    Document& document_;
    Cursor& cursor_;
    Direction direction_;
    ClueModel* clues_;
    ClueDelegate* delegate_;
    /// The entry whose related clues are marked.
    std::optional<Slot> marked_;
    bool following_ = false;
};

} // namespace cwh
