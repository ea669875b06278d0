#pragma once

#include "board/slots.h"

#include <QWidget>

namespace cwh {

/// A grid to look at, not to work in. Its answers show where the cells are large enough.
struct GridPicture {
    Grid grid;
    std::vector<Slot> highlighted;

    /// As large as fits, in the middle of `room`.
    void paint(QPainter& painter, const QRect& room) const;
};

class GridPreview : public QWidget {
public:
    using QWidget::QWidget;

    void setPicture(GridPicture picture);

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    GridPicture picture_;
};

} // namespace cwh
