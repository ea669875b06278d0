#pragma once

#include "model/match_model.h"

#include <QTableView>

namespace cwh {

/// The list of matches. It is a table because QListView measures every row and QTableView does not.
class MatchList : public QTableView {
    Q_OBJECT

public:
    explicit MatchList(MatchModel* matches);

    /// The row under the mouse, or else the selected one; -1 if there is neither.
    int pointedRow() const;
    /// Moves the selection, or selects a row if there is none.
    void step(int rows);
    /// Leaves no row pointed at, until the mouse or a key next moves.
    void unpoint();
    /// Scrolls the row to the top.
    void showFrom(int row);
    int firstRowInView() const { return std::max(0, rowAt(0)); }
    int rowsInView() const;

signals:
    void pointed();
    /// Other rows may have come into view, by scrolling or resizing.
    void viewMoved();
    void chosen(int row);

protected:
    bool viewportEvent(QEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void selectionChanged(const QItemSelection& selected, const QItemSelection& deselected) override;

private:
    void hover(int row);

    int hovered_ = -1;
};

} // namespace cwh
