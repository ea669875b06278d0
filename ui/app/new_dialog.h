#pragma once

#include "model/workspace.h"

class QWidget;

namespace cwh {

/// Asks for a size, and offers a blank grid or generated block patterns. Absent if the user cancels.
std::optional<Grid> runNewDialog(Workspace& workspace, QWidget* parent);

} // namespace cwh
