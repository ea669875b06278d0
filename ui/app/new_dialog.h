#pragma once

#include "layout/build_puzzle.h"
#include "model/workspace.h"

class QWidget;

namespace cwh {

/// Offers an empty grid, or a finished one built from the user's words. `typedWords` keeps those for the next
/// time. Empty if the user cancels.
std::optional<BuiltPuzzle> runNewDialog(Workspace& workspace, QString& typedWords, QWidget* parent);

} // namespace cwh
