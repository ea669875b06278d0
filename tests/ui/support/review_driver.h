#pragma once

#include "app/file_actions.h"
#include "kit/cell_board.h"
#include "review/frame_editor.h"
#include "ui/support/window_driver.h"

#include <QApplication>

namespace cwh::test {

inline ScanReview& reviewOf(WindowDriver& app) {
    return app.window().files().pictures().review();
}

inline bool isReviewing(WindowDriver& app) {
    app.settle();
    const QWidget* page = app.window().findChild<QWidget*>("reviewPage");
    return page && page->isVisible();
}

/// `offset` is from the cell's middle, in cells.
inline void clickProofCell(WindowDriver& app, const char* board, Position at, QPointF offset = {}) {
    auto* cells = app.find<CellBoard>(board);
    const QRect bounds = cells->cellBounds({at.col, at.row});
    QTest::mouseClick(cells, Qt::LeftButton, {}, bounds.center() + (offset * bounds.width()).toPoint());
}

/// The points are in the picture's pixels.
inline void dragOnPicture(WindowDriver& app, QPointF from, QPointF to) {
    auto* editor = app.find<FrameEditor>("frameEditor");
    const QTransform toView = editor->pictureToView();
    QTest::mousePress(editor, Qt::LeftButton, {}, toView.map(from).toPoint());
    QTest::mouseMove(editor, toView.map(to).toPoint());
    QTest::mouseRelease(editor, Qt::LeftButton, {}, toView.map(to).toPoint());
}

/// Presses a key, and waits for what follows.
inline void pressAndSettle(WindowDriver& app, Qt::Key key, Qt::KeyboardModifiers modifiers = {}) {
    app.press(key, modifiers);
    app.settle();
}

} // namespace cwh::test
