#pragma once

#include "board/grid.h"

#include <QFrame>

#include <span>

class QSpinBox;

namespace cwh {

class FrameEditor;
class ScanReview;

/// The picture under review, and the controls that have it read again.
class PicturePane : public QFrame {
    Q_OBJECT

public:
    explicit PicturePane(ScanReview& review);

    void highlight(std::span<const Position> cells);

private:
    QWidget* buildSize();
    void refresh();
    void zoom();

    ScanReview& review_;
    FrameEditor* editor_;
    QAction* wholePage_;
    QSpinBox* page_;
    QSpinBox* columns_;
    QSpinBox* rows_;
    QWidget* size_;
};

} // namespace cwh
