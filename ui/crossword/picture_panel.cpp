#include "crossword/picture_panel.h"

#include "model/frame_geometry.h"

namespace cwh {

PicturePanel::PicturePanel(Workspace& workspace)
    : PictureView("keptPicture", tr("The puzzle's picture")), workspace_(workspace) {
    setWindowTitle(tr("Picture"));
    connect(&workspace.document, &Document::replaced, this, [this] { keep({}, {}); });
    connect(&workspace.cursor, &Cursor::moved, this, &PicturePanel::followCursor);
}

void PicturePanel::keep(const QImage& picture, const GridFrame& frame) {
    frame_ = frame;
    setPicture(picture);
    followCursor();
    emit availabilityChanged(!picture.isNull());
}

void PicturePanel::showEvent(QShowEvent* /*event*/) {
    constexpr double margin = 0.02;
    showArea(surroundingsOf(cornersOf(frame_), margin));
}

void PicturePanel::followCursor() {
    const Grid& grid = workspace_.document.grid();
    const bool fitsGrid = grid.width() == frame_.width && grid.height() == frame_.height;
    const std::optional<Answer> entry = fitsGrid ? workspace_.cursor.answer() : std::nullopt;
    highlight(entry ? areaOfCells(frame_, entry->cells()) : QPainterPath());
}

} // namespace cwh
