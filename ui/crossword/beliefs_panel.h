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

signals:
    void navigated();

protected:
    void showEvent(QShowEvent* event) override;
    void hideEvent(QHideEvent* event) override;

private:
    using Beliefs = std::map<Position, CellBelief>;

    void solve();
    void present(const std::optional<Beliefs>& beliefs);
    void listDoubt(Position at, const CellBelief& belief);
    void pencilIn();

    Workspace& workspace_;
    Job job_;
    QLabel* headline_;
    ActionList* doubts_;
    QPushButton* pencilIn_;
    /// The near-certain letters of empty cells.
    std::map<Position, std::string> sureLetters_;
};

} // namespace cwh
