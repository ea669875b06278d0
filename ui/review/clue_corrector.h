#pragma once

#include "review/scan_proof.h"

#include <QFrame>

class QLabel;
class QLineEdit;

namespace cwh {

class PictureView;
class ScanReview;

/// One clue as it is printed, and its text to correct.
class ClueCorrector : public QFrame {
    Q_OBJECT

public:
    explicit ClueCorrector(ScanReview& review);

    /// An index into the proof's clues. Text that is being typed stays while the clue is the same.
    void showClue(std::optional<int> index);
    /// Gives the review any text that has been typed.
    void commit();

signals:
    /// The user has pressed Enter, to say that the text is right.
    void confirmed();
    void abandoned();

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    void showSnippet(int index);
    void confirm();

    ScanReview& review_;
    PictureView* snippet_;
    QLabel* name_;
    QLabel* trouble_;
    QLineEdit* text_;
    std::optional<ProofClue> clue_;
};

} // namespace cwh
