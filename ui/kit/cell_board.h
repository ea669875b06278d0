#pragma once

#include <QWidget>

namespace cwh {

/// A painted board of cells, which screen readers see as a table. A cell's x is its column, and its y its row
/// from the top.
class CellBoard : public QWidget {
    Q_OBJECT

public:
    explicit CellBoard(QWidget* parent = nullptr);

    virtual QSize cellCount() const = 0;
    virtual QPoint currentCell() const = 0;
    virtual void goToCell(QPoint cell) = 0;
    virtual QRect cellBounds(QPoint cell) const = 0;
    virtual QString spokenCell(QPoint cell) const = 0;

protected:
    /// Notifies screen readers if the current cell or its description has changed.
    void announce();
    void focusInEvent(QFocusEvent* event) override;

private:
    QPoint announcedCell_;
    QString announcedText_;
};

} // namespace cwh
