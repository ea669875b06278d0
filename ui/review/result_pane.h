#pragma once

#include "board/answer.h"

#include <QFrame>

namespace cwh {

class CrosswordProofBoard;
class ProofBoard;
class ScanReview;

/// The crossword or the sudoku that was read.
class ResultPane : public QFrame {
    Q_OBJECT

public:
    explicit ResultPane(ScanReview& review);

    /// Also takes the focus.
    void goTo(Position at);
    void showEntry(const std::optional<Answer>& entry);

signals:
    void cellSelected(Position at);

private:
    QWidget* buildTools();
    ProofBoard* board() const;
    void refresh();

    ScanReview& review_;
    CrosswordProofBoard* crossword_;
    ProofBoard* sudoku_;
    QWidget* tools_;
    QWidget* sudokuNote_;
};

} // namespace cwh
