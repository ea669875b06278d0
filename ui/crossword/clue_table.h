#pragma once

#include "model/clue_table_model.h"

#include <QPointer>
#include <QTableView>

class QLineEdit;

namespace cwh {

/// The table of answers and clues. While it has the focus, the current row's clue is open for typing. The
/// table follows the cursor, and the cursor follows the table.
class ClueTable : public QTableView {
    Q_OBJECT

public:
    ClueTable(Workspace& workspace, ClueTableModel& clues);

    /// Opens the current row's clue.
    void editClue();
    /// Replaces the current row's clue, and whatever is being typed there, with plain text.
    void useClue(const QString& plain);
    /// The current row's clue as plain text, with whatever is being typed there.
    std::string currentClue() const;

signals:
    void typed();
    /// The focus should return to the grid.
    void finished();

protected:
    void closeEditor(QWidget* editor, QAbstractItemDelegate::EndEditHint hint) override;
    void keyPressEvent(QKeyEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;

private:
    void watchEditor(QWidget* editor, const QModelIndex& index);
    void finishEditing();
    /// Goes no further than the first and last rows.
    void editRow(int row, int column = ClueTableModel::ClueColumn);
    void followCursor();
    void fitColumns();

    Workspace& workspace_;
    ClueTableModel& clues_;
    QPointer<QLineEdit> editor_;
};

} // namespace cwh
