#pragma once

#include "games/chess_painter.h"

#include <QWidget>

namespace cwh {

/// The controls for one chessboard mode. Only the active panel runs and draws on the board.
class QueensPanel : public QWidget {
    Q_OBJECT

public:
    virtual void activate(int size) = 0;
    virtual void deactivate() = 0;

signals:
    void sceneChanged(const cwh::ChessScene& scene);
};

} // namespace cwh
