#pragma once

class QMenu;

namespace cwh {

class GridView;
class ModeGate;

/// Adds the commands that zoom the grid.
void addZoomActions(QMenu* menu, GridView& grid, ModeGate& gate);

} // namespace cwh
