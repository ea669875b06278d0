#include "app/zoom_actions.h"

#include "app/mode_gate.h"
#include "crossword/grid_view.h"
#include "kit/actions.h"

namespace cwh {

void addZoomActions(QMenu* menu, GridView& grid, ModeGate& gate) {
    GridViewport& viewport = grid.viewport();
    QAction* in = addCommand(menu, {"zoomIn", GridView::tr("Zoom &In"), GridView::tr("Ctrl++")},
                             [&grid] { grid.zoom(1); });
    // On many keyboards + is the shifted =.
    in->setShortcuts({in->shortcut(), GridView::tr("Ctrl+=")});
    QAction* out = addCommand(menu, {"zoomOut", GridView::tr("Zoom &Out"), GridView::tr("Ctrl+-")},
                              [&grid] { grid.zoom(-1); });
    QAction* whole =
        addToggle(menu, {"wholeGrid", GridView::tr("Whole &Grid"), GridView::tr("Ctrl+0")},
                  viewport.showsWholeGrid(), [&viewport](bool on) { viewport.setWholeGrid(on); });
    QObject::connect(&viewport, &GridViewport::changed, whole,
                     [whole, &viewport] { whole->setChecked(viewport.showsWholeGrid()); });
    for (QAction* action : {in, out, whole})
        gate.govern(action);
}

} // namespace cwh
