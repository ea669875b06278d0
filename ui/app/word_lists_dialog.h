#pragma once

#include "model/workspace.h"

class QWidget;

namespace cwh {

/// Adds, ranks and removes the user's lists, and shows the result of reading each.
void runWordListsDialog(Workspace& workspace, QWidget* parent);

} // namespace cwh
