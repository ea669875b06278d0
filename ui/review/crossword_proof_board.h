#pragma once

#include "board/answer.h"
#include "crossword/grid_geometry.h"
#include "review/proof_board.h"

namespace cwh {

/// A scanned crossword's grid. It takes the keys that shape a grid in Edit mode.
class CrosswordProofBoard : public ProofBoard {
    Q_OBJECT

public:
    /// What a click sets or clears. With Letter, it only selects the cell to type in.
    enum class Tool : std::uint8_t { Block, Circle, Bar, Letter };

    explicit CrosswordProofBoard(ScanReview& review) : ProofBoard(review, "crosswordProof") {}

    void setTool(Tool tool) { tool_ = tool; }
    void showEntry(const std::optional<Answer>& entry);

    QSize cellCount() const override;
    QRect cellBounds(QPoint cell) const override;

protected:
    void paintCells(QPainter& painter) const override;
    std::optional<Position> cellAt(QPoint point) const override;
    QString contentOf(Position at) const override;
    bool correctByKey(const QKeyEvent& key) override;
    void correctByClick(QPoint point) override;

private:
    const Grid& grid() const;
    GridGeometry cellGeometry() const;
    /// The open puzzle's own grid is only shown.
    bool isCorrectable() const;
    bool styleByKey(int key);
    void toggleKind(CellKind kind);
    void toggleCircle();
    void toggleBar(Position at, Direction after);
    void toggleNearestBar(QPoint point);
    void writeLetter(const QString& letter);

    Tool tool_ = Tool::Block;
    std::optional<Answer> entry_;
};

} // namespace cwh
