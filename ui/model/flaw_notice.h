#pragma once

#include "model/workspace.h"

namespace cwh {

/// A sentence or two on what an editor would query. Empty if there is nothing, and always for a solver.
QString flawNotice(const Workspace& workspace);

} // namespace cwh
