#pragma once

#include "crossword/grid_geometry.h"

#include <QObject>

class QMouseEvent;
class QScrollBar;
class QWheelEvent;

namespace cwh {

/// Which part of a grid a widget shows, and how large. It gives the widget scroll bars, and takes its wheel,
/// pinch and middle-button events.
class GridViewport : public QObject {
    Q_OBJECT

public:
    /// The grid may change, but must outlive this.
    GridViewport(QWidget& view, const Grid& grid);

    GridGeometry geometry() const;
    /// The part of the widget that the scroll bars leave.
    QRect area() const;

    bool showsWholeGrid() const { return side() <= fittingSide(); }
    /// Negative steps zoom out, as far as the whole grid. What is at `fixed` stays there.
    void zoom(double steps, QPointF fixed);
    /// Otherwise the usual size: the whole grid if its cells can then be read, and else a part.
    void setWholeGrid(bool whole);
    /// Scrolls as little as shows both cells and all between. Along a side where they do not fit, it stays.
    void reveal(Position first, Position last);
    /// To be called when the grid has another size.
    void reframe();

signals:
    /// The cells have moved in the widget.
    void changed();
    /// The size of the widget or the grid, or the choice of the whole grid, has changed; any cell may be
    /// hidden.
    void reframed();

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    double fittingSide() const;
    double side() const;
    QSize contentSize() const;
    void scale(double factor, QPointF fixed);
    void scrollBy(QPointF distance);
    void turnWheel(const QWheelEvent& wheel);
    bool drag(const QMouseEvent& mouse);
    void layOut();

    QWidget& view_;
    const Grid& grid_;
    QScrollBar* horizontal_;
    QScrollBar* vertical_;
    /// The side that the user chose for a cell. Zero keeps the whole grid in view at any size.
    std::optional<double> chosenSide_;
    /// Where the pointer last was, during a drag with the middle button.
    std::optional<QPoint> grip_;
};

} // namespace cwh
