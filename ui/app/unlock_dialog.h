#pragma once

#include "model/workspace.h"

class QWidget;

namespace cwh {

/// Unlocks the open puzzle's answers, by a typed key or by trying them all, as one undo step.
void runUnlockDialog(Workspace& workspace, QWidget* parent);

} // namespace cwh
