#pragma once

#include "model/workspace.h"
#include "solving/board_solver.h"

#include <QWidget>

class QLabel;
class QPushButton;

namespace cwh {

class ActionList;

/// Solves the board from its clues. While it shows, the likeliest letters stand in the grid and keep up with
/// edits.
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
    /// For the empty cells that are nearly certain.
    std::map<Position, std::string> sureLetters_;
};

} // namespace cwh
