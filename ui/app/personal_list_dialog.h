#pragma once

#include "model/workspace.h"

class QWidget;

namespace cwh {

/// Lists the user's own words, scores and bans. Each change is saved as it is made.
void runPersonalListDialog(Workspace& workspace, QWidget* parent);

} // namespace cwh
