#pragma once

#include "crossword/grid_painter.h"
#include "crossword/grid_viewport.h"
#include "kit/cell_board.h"
#include "model/grid_editor.h"

class QHelpEvent;
class QLineEdit;

namespace cwh {

/// The grid widget. It turns keys and clicks into cursor moves and GridEditor calls.
class GridView : public CellBoard {
    Q_OBJECT

public:
    explicit GridView(Workspace& workspace, QWidget* parent = nullptr);

    QRect cellRect(Position at) const { return viewport_->geometry().rectOf(at).toRect(); }
    GridViewport& viewport() const { return *viewport_; }
    /// Zooms about the cursor, or about the middle if the cursor has been scrolled away.
    void zoom(int steps);
    /// Opens a small editor over the selected cell, for several letters.
    void editRebus();

    QSize minimumSizeHint() const override { return {260, 260}; }
    QVariant inputMethodQuery(Qt::InputMethodQuery query) const override;

    QSize cellCount() const override;
    QPoint currentCell() const override;
    void goToCell(QPoint cell) override { workspace_.cursor.select(Position{cell.y(), cell.x()}); }
    QRect cellBounds(QPoint cell) const override { return cellRect({cell.y(), cell.x()}); }
    QString spokenCell(QPoint cell) const override;

signals:
    /// The cursor is already on the entry that the menu applies to.
    void menuRequested(QPoint globalPosition);

protected:
    bool event(QEvent* event) override;
    bool eventFilter(QObject* watched, QEvent* event) override;
    void paintEvent(QPaintEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void contextMenuEvent(QContextMenuEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void inputMethodEvent(QInputMethodEvent* event) override;

private:
    void refresh();
    void followDocument();
    void followCursor();
    void followRegion();
    void followViewport();
    std::optional<Position> cellAt(QPointF point) const;
    const ClueMarks& clueMarks();
    void placeRebus();
    void showTip(const QHelpEvent& event);
    void arrow(Direction direction, int step, const QKeyEvent& key);
    bool navigate(const QKeyEvent& key);
    void acceptRebus();
    void closeRebus();

    Workspace& workspace_;
    GridEditor editor_;
    GridViewport* viewport_;
    QSize laidOutCells_;
    QLineEdit* rebus_;
    /// Finding these reads every clue, so they are kept while only letters change.
    std::optional<ClueMarks> clueMarks_;
    std::optional<Slot> markedEntry_;
    /// What an input method is still composing.
    QString composing_;
    /// Whether the press that began a drag put the cursor on its cell.
    bool dragging_ = false;
    /// A click does not scroll, or a second click would land on another cell.
    bool clicking_ = false;
};

} // namespace cwh
