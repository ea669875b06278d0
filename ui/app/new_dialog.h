#pragma once

#include "model/workspace.h"

class QWidget;

namespace cwh {

/// Asks for a size, and offers a blank grid or generated block patterns. Empty if the user cancels.
std::optional<Grid> runNewDialog(Workspace& workspace, QWidget* parent);

} // namespace cwh
