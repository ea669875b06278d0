#pragma once

#include "app/new_page.h"
#include "model/workspace.h"

namespace cwh {

/// Asks for a size, and offers a blank grid or generated block patterns.
NewPage* makePatternsPage(Workspace& workspace);

} // namespace cwh
