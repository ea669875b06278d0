#pragma once

#include "review/proof_board.h"

namespace cwh {

/// A scanned sudoku, whose digits are typed over.
class SudokuProofBoard : public ProofBoard {
    Q_OBJECT

public:
    explicit SudokuProofBoard(ScanReview& review) : ProofBoard(review, "sudokuProof") {}

    QSize cellCount() const override;
    QRect cellBounds(QPoint cell) const override;

protected:
    void paintCells(QPainter& painter) const override;
    std::optional<Position> cellAt(QPoint point) const override;
    QString contentOf(Position at) const override;
    bool correctByKey(const QKeyEvent& key) override;
};

} // namespace cwh
