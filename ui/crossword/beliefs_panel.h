#pragma once

#include "model/workspace.h"
#include "solving/board_solver.h"

#include <QWidget>

class QLabel;
class QPushButton;

namespace cwh {

class ActionList;

/// Solves the board from its clues. While visible, it shows the likeliest letters in the grid and updates
/// them after each edit.
class BeliefsPanel : public QWidget {
    Q_OBJECT

public:
    explicit BeliefsPanel(Workspace& workspace);

    /// Shows letters only in the cursor's region, if it has one.
    void start();
    bool hasLetters() const { return !likeliest_.empty(); }
    /// Pencils in every letter that is shown, as one undo step.
    void accept();

signals:
    void navigated();
    void lettersChanged();
    void accepted();

protected:
    void showEvent(QShowEvent* event) override;
    void hideEvent(QHideEvent* event) override;

private:
    using Beliefs = std::map<Position, CellBelief>;

    void solve();
    void present(const std::optional<Beliefs>& beliefs);
    void listDoubt(Position at, const CellBelief& belief);
    QString libraryNote() const;
    void offer(Beliefs letters);
    void pencilIn(float leastConfidence);

    Workspace& workspace_;
    Job job_;
    QLabel* headline_;
    ActionList* doubts_;
    QPushButton* accept_;
    QPushButton* pencilIn_;
    std::vector<Position> region_;
    /// For the empty cells.
    Beliefs likeliest_;
};

} // namespace cwh
