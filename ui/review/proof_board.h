#pragma once

#include "board/grid.h"
#include "kit/cell_board.h"

namespace cwh {

class ScanReview;

/// The grid as it was read. This base has the selection, and flags the doubtful cells.
class ProofBoard : public CellBoard {
    Q_OBJECT

public:
    ProofBoard(ScanReview& review, const char* name);

    Position selected() const { return selected_; }
    void select(Position at);

    QSize minimumSizeHint() const override { return {160, 160}; }
    QPoint currentCell() const override { return {selected_.col, selected_.row}; }
    void goToCell(QPoint cell) override { select({cell.y(), cell.x()}); }
    QString spokenCell(QPoint cell) const override;

signals:
    void cellSelected(Position at);

protected:
    ScanReview& review() const { return review_; }
    // These are called only while the review has a proof.
    virtual void paintCells(QPainter& painter) const = 0;
    virtual std::optional<Position> cellAt(QPoint point) const = 0;
    virtual QString contentOf(Position at) const = 0;
    /// False if the key means nothing here.
    virtual bool correctByKey(const QKeyEvent& key) = 0;
    /// The point is in the selected cell.
    virtual void correctByClick(QPoint /*point*/) {}

    void paintEvent(QPaintEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    Position nearestCell(Position at) const;

    ScanReview& review_;
    Position selected_;
};

} // namespace cwh
