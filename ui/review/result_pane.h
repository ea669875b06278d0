#pragma once

#include "board/answer.h"

#include <QFrame>

namespace cwh {

class CrosswordProofBoard;
class ProofBoard;
class ScanReview;

/// The crossword or the sudoku that was read or, if there is none, what the user can do about it.
class ResultPane : public QFrame {
    Q_OBJECT

public:
    explicit ResultPane(ScanReview& review);

    /// Also takes the focus.
    void goTo(Position at);
    void showEntry(const std::optional<Answer>& entry);

signals:
    void cellSelected(Position at);
    /// The user says that the picture holds only clues, for the open puzzle.
    void cluesOffered();

private:
    QWidget* buildTools();
    QWidget* buildAdvice();
    ProofBoard* board() const;
    void refresh();

    ScanReview& review_;
    CrosswordProofBoard* crossword_;
    ProofBoard* sudoku_;
    QWidget* tools_;
    QWidget* sudokuNote_;
    QWidget* cluesOffer_;
    QWidget* advice_;
};

} // namespace cwh
